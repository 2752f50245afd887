export function PaymentReturn() {
  return null;
}
