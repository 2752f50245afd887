export {
  DICOM_HEAD_BYTES,
  isArchiveOfDicom,
  MAX_DICOM_BYTES,
  notDicomCause,
  startOfDicomElements,
} from './dicom-file.ts';
export { hasPathology, xrayVerdictOf } from './verdict.ts';
