export { changeEmail, changePhone, requestEmailChange, requestPhoneChange } from './contacts.ts';
export { loadDevices, revokeDevice, revokeOtherDevices } from './devices.ts';
export { addPassword, changePassword } from './passwords.ts';
