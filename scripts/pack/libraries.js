/** The workspaces that others may install, each after those that it needs. */
export const LIBRARIES = ['domain', 'flows', 'api', 'ui'];
