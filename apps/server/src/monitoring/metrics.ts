import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export const registry = new Registry();

const named = (name: string, help: string) => ({ name: `medcabinet_${name}`, help, registers: [registry] });

/** Every label takes its values from the code, so no caller can add a series. */
export const metrics = {
  requests: new Counter({
    ...named('requests_total', 'Requests and socket calls that have ended'),
    labelNames: ['transport', 'operation', 'status'],
  }),
  durations: new Histogram({
    ...named('request_duration_seconds', 'Time from the start of a request or a socket call to its end'),
    labelNames: ['transport', 'operation'],
    buckets: [0.01, 0.05, 0.1, 0.25, 1, 5, 30],
  }),
  connections: new Gauge(named('connections', 'Open connections, sockets included')),
  faults: new Counter(named('faults_total', 'Faults written to the log')),
  sms: new Counter({
    ...named('sms_total', 'Messages by outcome: sent, failed, unknown or capped'),
    labelNames: ['outcome'],
  }),
  smsLeft: new Gauge(named('sms_left_today', 'What all instances together may still send today')),
};
