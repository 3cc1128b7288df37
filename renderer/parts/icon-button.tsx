import { ActionIcon, type ActionIconProps, type ElementProps, Tooltip } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';

interface IconButtonProps extends ActionIconProps, ElementProps<'button', keyof ActionIconProps> {
  icon: LucideIcon;
  /** Both the tooltip and the name that a screen reader says. */
  label: string;
}

export function IconButton({ icon: Icon, label, ...button }: IconButtonProps) {
  return (
    <Tooltip label={label}>
      <ActionIcon aria-label={label} size={30} bg={button.disabled ? 'transparent' : undefined} {...button}>
        <Icon size={17} />
      </ActionIcon>
    </Tooltip>
  );
}
