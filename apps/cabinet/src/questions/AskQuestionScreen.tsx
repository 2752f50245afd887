export function AskQuestionScreen() {
  return null;
}
