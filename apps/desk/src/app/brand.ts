export const BRAND = 'Кабинет врача';
