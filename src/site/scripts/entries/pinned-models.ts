import { attempt } from '../attempt.ts';
import { showPinnedModel } from '../model/pinned.ts';

const holder = document.getElementById('models');
const [asked] = [...new URLSearchParams(location.search)].find(([, value]) => value === '') ?? [];
if (holder && asked) {
  holder.replaceChildren();
  attempt(holder, () => showPinnedModel(holder, asked));
}
