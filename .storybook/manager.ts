import { addons } from 'storybook/manager-api';

/** The review tools need the whole canvas, and have controls of their own. */
const REVIEW_TOOL = /^(welcome--|flows-.+--(playground|storyboard)$)/;

addons.setConfig({
  layoutCustomisations: {
    showPanel: ({ storyId }, asUsual) => asUsual && !REVIEW_TOOL.test(storyId ?? ''),
  },
});
