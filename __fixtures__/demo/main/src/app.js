import express from 'express';

export function createApp(db) {
  const app = express();
  app.get('/tools', (request, response) => {
    response.json(db.prepare('SELECT id, name FROM tools ORDER BY name').all());
  });
  return app;
}
