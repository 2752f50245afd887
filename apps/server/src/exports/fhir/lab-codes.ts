import type { LabMeasure, LabReportType } from '@medcabinet/domain';

export const PANEL_CODES: Record<LabReportType, string> = { blood: '58410-2', urine: '24356-8' };

/** Codes that name no method, since a form rarely does. Each holds only for a number in the catalogue's unit. */
const NUMBER_CODES: Record<LabReportType, Partial<Record<string, string>>> = {
  blood: {
    HGB: '718-7',
    RBC: '26453-1',
    HCT: '20570-8',
    MCV: '30428-7',
    MCH: '28539-5',
    MCHC: '28540-3',
    RDW: '30385-9',
    PLT: '26515-7',
    MPV: '28542-9',
    WBC: '26464-8',
    NE: '26499-4',
    'NE%': '26511-6',
    LY: '26474-7',
    'LY%': '26478-8',
    MO: '26484-6',
    'MO%': '26485-3',
    EO: '26449-9',
    'EO%': '26450-7',
    BA: '26444-0',
    'BA%': '30180-4',
    ESR: '30341-2',
  },
  urine: { SG: '2965-2', pH: '2756-5', PRO: '2888-6' },
};

const WORD_CODES: Partial<Record<string, string>> = { COLOR: '5778-6', CLARITY: '32167-9' };

export const loincOf = (type: LabReportType, { code, isComparable }: LabMeasure) =>
  WORD_CODES[code] ?? (isComparable ? NUMBER_CODES[type][code] : undefined);

export const UCUM_UNITS = new Map([
  ['%', '%'],
  ['г/л', 'g/L'],
  ['г/дл', 'g/dL'],
  ['мг/л', 'mg/L'],
  ['мг/дл', 'mg/dL'],
  ['ммоль/л', 'mmol/L'],
  ['мкмоль/л', 'umol/L'],
  ['фл', 'fL'],
  ['пг', 'pg'],
  ['мм/ч', 'mm/h'],
  ['10⁹/л', '10*9/L'],
  ['10¹²/л', '10*12/L'],
  ['кл/мкл', '/uL'],
  ['кл/мл', '/mL'],
  ['в п/зр', '/[HPF]'],
]);
