import assert from 'node:assert/strict';

const ACCELERATOR = /^((CmdOrCtrl|Shift|Alt)\+)+[A-Z0-9]$/;

export function createMenus(state, after) {
  return {
    buildFromTemplate(template) {
      after('Menu.buildFromTemplate');
      const items = template.flatMap((item) => [item, ...(item.submenu ?? [])]);
      const accelerators = items.flatMap(({ accelerator }) => accelerator ?? []);
      for (const { label, type, role, click } of items) {
        assert(label || type === 'separator', 'an item has no label');
        assert(!(role && click), `${label}: Electron ignores the click of an item with a role`);
      }
      for (const accelerator of accelerators) assert.match(accelerator, ACCELERATOR);
      assert.equal(new Set(accelerators).size, accelerators.length, 'two items share an accelerator');
      return {
        items,
        popup() {
          state.popup = items;
        },
      };
    },
    setApplicationMenu({ items }) {
      state.menu = items;
    },
  };
}
