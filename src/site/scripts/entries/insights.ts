import { followRelease } from '../choice/insights.ts';
import { followReleaseMenu } from '../choice/navigation.ts';

const [root, status] = [document.getElementById('insights'), document.getElementById('insights-status')];
followReleaseMenu();
if (root && status) followRelease(root, status);
