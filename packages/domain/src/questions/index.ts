export { deviceDetailLabels, MAX_DEVICE_DETAIL_LENGTH, type Appeal, type DeviceDetails } from './appeal.ts';
export { inquiryProblem, type Inquiry } from './inquiry.ts';
export { ANSWER_TIME_GONE, answerDays, type AnswerTime, type Question } from './question.ts';
