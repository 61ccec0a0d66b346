/** Loads either the game or the bare player, so that none of the game's storage code runs in another site's page. */
import './ui/widgets/styles/base.css';
import './ui/widgets/styles/controls.css';
import './ui/widgets/styles/dialog.css';
import './ui/widgets/styles/notices.css';
import './ui/widgets/styles/layout.css';
import './ui/widgets/styles/shell.css';

import { embedInAddress } from './ui/panels/share/address.ts';

const embed = embedInAddress();
if (embed) void import('./ui/pages/player/embed.ts').then(({ startPlayer }) => startPlayer(embed));
else void import('./main.ts').then(({ startGame }) => startGame());
