import { render } from 'preact';
import { attempt } from '../attempt.ts';
import { siteArchive } from '../failures/archive.ts';
import { FailuresPage } from '../failures/page.tsx';
import { here, loadTranslator } from '../site.ts';

const root = document.getElementById('failures');
if (root)
  attempt(root, async () =>
    render(<FailuresPage t={await loadTranslator()} archive={siteArchive(here.base)} />, root),
  );
