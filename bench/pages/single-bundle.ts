import { join } from 'node:path';
import { chunkNameOf } from '@touchline/cli/build/federation';
import type { Plan } from '@touchline/cli/build/plan';
import { matchRoutes } from 'react-router-dom';
import { addressesOf, compile, shellOf, withoutRegistry, type Baseline } from './baseline';

const chunkOf = ({ app }: Plan, module: string) => `${app}.${chunkNameOf(module)}`;

/** Every page in one build, split by route, with each route's files preloaded. */
export async function buildSingleBundle(plans: Plan[], directory: string): Promise<Baseline> {
  const shell = shellOf(plans);
  const compilation = await compile(
    shell,
    directory,
    withoutRegistry(
      plans,
      directory,
      (plan, module) =>
        `/* webpackChunkName: '${chunkOf(plan, module)}' */ '${join(plan.appDirectory, 'src', module)}'`,
    ),
  );

  const routes = plans.flatMap((plan) =>
    plan.routes.map(({ path, module }) => ({
      path,
      preloads: module ? addressesOf(shell, compilation, chunkOf(plan, module)) : [],
    })),
  );
  return {
    directory,
    entry: addressesOf(shell, compilation, 'main'),
    preloadsOf: (path) => matchRoutes(routes, path)?.[0]?.route.preloads ?? [],
  };
}
