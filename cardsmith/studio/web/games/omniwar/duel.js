export const Duel = () => null;
