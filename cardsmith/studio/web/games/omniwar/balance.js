export const Balance = () => null;
