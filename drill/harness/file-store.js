import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import getPort from 'get-port';
import { ROOT } from '../../platform/testing/site-process.js';
import { launchOwned, scratchFolder } from './scratch.js';
import { until } from './until.js';

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

function findWeed() {
  const prefix = join(ROOT, 'node_modules/.cache/seaweedfs');
  const weed = onPath('weed') ?? join(prefix, 'bin/weed');
  if (existsSync(weed)) return weed;
  if (!onPath('micromamba')) throw new Error("Put SeaweedFS's weed, or micromamba, on PATH.");
  const channel = ['--override-channels', '-c', 'conda-forge'];
  execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, ...channel, 'seaweedfs']);
  return weed;
}

/** SeaweedFS as an S3 store on loopback, which can be stopped and started again. */
export async function startFileStore() {
  const cwd = scratchFolder();
  const credentials = { accessKeyId: 'drill', secretAccessKey: randomUUID() };
  const identity = {
    name: 'drill',
    credentials: [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  writeFileSync(join(cwd, 's3.json'), JSON.stringify({ identities: [identity] }));

  const flags = {
    dir: cwd,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 64,
    'volume.max': 100,
    'volume.preStopSeconds': 0,
    'filer.localSocket': join(cwd, 'filer.sock'),
    s3: true,
    's3.config': 's3.json',
    's3.ip.bind': '127.0.0.1',
    's3.localSocket': join(cwd, 's3.sock'),
    's3.port.iceberg': 0,
  };
  for (const part of ['master', 'volume', 'filer', 's3']) {
    flags[`${part}.port`] = await getPort();
    flags[`${part}.port.grpc`] = await getPort();
  }
  const args = ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)];
  const endpoint = `http://127.0.0.1:${flags['s3.port']}`;
  const region = 'eu-west-2';
  const client = new S3Client({ endpoint, region, credentials, forcePathStyle: true });

  let weed;
  async function start() {
    weed = await launchOwned(findWeed(), args, { cwd }, /Start Seaweed S3 API Server/);
  }
  await start();

  let buckets = 0;
  return {
    start,
    stop: () => weed.stop(),
    /** The settings for a new, empty bucket. */
    async newBucket() {
      const Bucket = `drill-${++buckets}`;
      await until(() => client.send(new CreateBucketCommand({ Bucket })));
      return {
        S3_BUCKET: Bucket,
        S3_REGION: region,
        S3_ENDPOINT: endpoint,
        S3_ACCESS_KEY_ID: credentials.accessKeyId,
        S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
      };
    },
  };
}
