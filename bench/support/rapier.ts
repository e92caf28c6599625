import RAPIER from '@dimforge/rapier2d-compat';

await RAPIER.init();

export { RAPIER };
