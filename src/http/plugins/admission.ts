import type { FastifyInstance, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import { Admission, type BudgetName, type Budgets, Claim } from '../../workers/admission.js';
import { type Refusal, refusal } from '../refusal.js';

declare module 'fastify' {
  interface FastifyRequest {
    claim: Claim | undefined;
    /** Holds this many bytes until the request ends or fails, in place of what it held. Else gives the refusal. */
    admit(budget: BudgetName, bytes: number): Refusal | undefined;
  }
}

export const admission = fp(async (app: FastifyInstance, budgets: Budgets) => {
  const ledger = new Admission(budgets);
  app.metrics.watchAdmission(ledger);
  app.decorateRequest('claim');
  app.decorateRequest('admit', function (this: FastifyRequest, budget: BudgetName, bytes: number) {
    // Nothing would release a claim made after the end.
    if (!this.ended) {
      if (this.claim === undefined) this.onEnd.push(() => this.claim?.release());
      this.claim ??= new Claim(ledger);
      if (this.claim.hold(budget, bytes)) return undefined;
      app.metrics.countRefusal(budget);
    }
    return refusal('overloaded', 'The service holds all the data that it has room for: try again');
  });
  app.addHook('onError', function releaseClaim(request, _reply, _error, done) {
    request.claim?.release();
    done();
  });
});
