import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** An SMS gateway and a mail server on loopback, and the settings that lead to them. */
export async function startReceivers() {
  const received = [];
  let statusOfNext = async () => 200;
  const gateway = createServer((request, response) => {
    void json(request).then(async (message) => {
      const status = await statusOfNext();
      if (status === 200) received.push(message);
      response.writeHead(status).end();
    });
  });
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(stream, { envelope }, done) {
      simpleParser(stream, (error, letter) => {
        received.push({ to: envelope.rcptTo[0].address, text: letter?.text });
        done(error);
      });
    },
  });
  await Promise.all([gateway, smtp].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  return {
    received,
    /** The gateway answers with the status that `decide` gives, whenever it gives it. */
    answerSmsWith: (decide) => void (statusOfNext = decide),
    settings: {
      SMS_URL: `http://127.0.0.1:${gateway.address().port}`,
      SMS_BODY: '{"to":"{phone}","text":"{text}"}',
      SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
      MAIL_FROM: 'cabinet@example.org',
    },
    async dispose() {
      gateway.close().closeAllConnections();
      await new Promise((resolve) => smtp.close(resolve));
    },
  };
}
