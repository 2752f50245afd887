export const demoLogins = {
  patient: { login: '+7 900 000-00-01', password: 'demo-patient' },
  secondPatient: { login: '+7 900 000-00-02', password: 'demo-patient' },
  doctor: { login: 'doctor@example.org', password: 'demo-staff' },
  admin: { login: 'admin@example.org', password: 'demo-staff' },
};
