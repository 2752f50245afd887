import { readSecret } from '../keys/settings.ts';
import { readChoice, type Environment } from '../startup/environment.ts';
import type { LogLevel } from './log.ts';

export interface MonitoringSettings {
  logLevel: LogLevel;
  /** Without it there is no `/metrics`. */
  metricsToken: string | undefined;
}

export function readMonitoringSettings(env: Environment, mode: 'demo' | 'production'): MonitoringSettings {
  const LOG_LEVEL = env.LOG_LEVEL || (mode === 'demo' ? 'warn' : 'info');
  return {
    logLevel: readChoice({ LOG_LEVEL }, 'LOG_LEVEL', ['error', 'warn', 'info', 'debug']),
    metricsToken: readSecret('METRICS_TOKEN', env.METRICS_TOKEN),
  };
}
