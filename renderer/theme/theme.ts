import {
  type CSSVariablesResolver,
  createTheme,
  defaultVariantColorsResolver,
  type MantineColorsTuple,
} from '@mantine/core';

// biome-ignore format: a scale reads best on one line
const GREY: MantineColorsTuple = ['#f7f7f8', '#efeff1', '#e4e5e8', '#dadce0', '#c9ccd2', '#8b9099', '#666b75', '#5a5f69', '#33363c', '#1b1d21'];
// biome-ignore format: a scale reads best on one line
const DARK: MantineColorsTuple = ['#e6e7ea', '#c3c6cc', '#a6aab3', '#92969f', '#3a3d44', '#2f3137', '#24262b', '#1a1b1f', '#141518', '#0e0f11'];

/** A filled control is dark on a light page and light on a dark one, so what it bears has the page's colour. */
const ON_FILLED = 'var(--mantine-color-body)';
const FONT = '"Inter Variable", system-ui, sans-serif';

export const theme = createTheme({
  colors: { gray: GREY, dark: DARK },
  black: GREY[9],
  primaryColor: 'gray',
  primaryShade: { light: 9, dark: 2 },
  variantColorResolver: (input) => ({
    ...defaultVariantColorsResolver(input),
    ...(input.variant === 'filled' && { color: ON_FILLED }),
  }),
  fontFamily: FONT,
  fontSizes: { xs: '0.75rem', sm: '0.84375rem', md: '0.875rem', lg: '1rem', xl: '1.125rem' },
  headings: {
    fontFamily: FONT,
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.25rem' },
      h2: { fontSize: '1rem' },
      h3: { fontSize: '0.875rem' },
      h4: { fontSize: '0.84375rem' },
    },
  },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    ActionIcon: { defaultProps: { variant: 'subtle' } },
    Anchor: { defaultProps: { underline: 'always' } },
    Badge: { defaultProps: { variant: 'default', radius: 'sm', tt: 'none', fw: 500, lts: 0 } },
    Button: { defaultProps: { fw: 500 } },
    Checkbox: { defaultProps: { iconColor: ON_FILLED } },
    Radio: { defaultProps: { iconColor: ON_FILLED } },
    Menu: { defaultProps: { shadow: 'md' } },
    Popover: { defaultProps: { shadow: 'md' } },
    Tooltip: { defaultProps: { openDelay: 300, fz: 'xs', events: { hover: true, focus: true, touch: false } } },
  },
});

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--parea-canvas': GREY[0],
    '--parea-line': GREY[2],
    '--parea-selected': GREY[2],
    '--parea-warning': '#8a5a00',
    '--mantine-color-dimmed': GREY[7],
    '--mantine-color-placeholder': GREY[6],
    '--mantine-color-error': 'var(--mantine-color-red-9)',
    '--mantine-primary-color-contrast': ON_FILLED,
  },
  dark: {
    '--parea-canvas': DARK[8],
    '--parea-line': DARK[5],
    '--parea-selected': DARK[5],
    '--parea-warning': '#e9b949',
    '--mantine-color-dimmed': DARK[2],
    '--mantine-color-anchor': DARK[0],
    '--mantine-color-error': 'var(--mantine-color-red-4)',
    '--mantine-primary-color-contrast': ON_FILLED,
  },
});
