/** An empty diary for Russian Excel, which without the byte order mark would show no Cyrillic. */
export const IMPORT_TEMPLATE = '\uFEFFДата;Время;Давление;Пульс;Вес, кг;Температура тела;Кислород, %\r\n';
