import { describeMainJob } from '../support/main-job.mjs';

describeMainJob();
