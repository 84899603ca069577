import { onOpen } from '../menus.ts';
import './charts.ts';

onOpen('share', async (menu) => (await import('../model/share.ts')).fillShare(menu));
