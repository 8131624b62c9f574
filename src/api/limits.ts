/** What one request may hold. What one player may store is in server/limits.ts. */
export const API_LIMITS = {
  bodyBytes: 16 * 1024,
  /** A body that holds a level or a replay. */
  documentBytes: 4 * 1024 * 1024,
  pageSize: 100,
  usualPageSize: 20,
  nameLength: 40,
  titleLength: 80,
  descriptionLength: 400,
  packLevels: 50,
} as const;
