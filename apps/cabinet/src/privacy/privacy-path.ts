export const PRIVACY_PATH = '/lk/profile/privacy';
