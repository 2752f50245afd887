export const isPositiveRating = (rating: number) => rating >= 4;
