export { Accordion, type AccordionProps } from './Accordion/Accordion.tsx';
export { AccordionGroup, type AccordionGroupProps } from './Accordion/AccordionGroup.tsx';
export { Avatar, type AvatarProps } from './Avatar/Avatar.tsx';
export { Badge, type BadgeProps } from './Badge/Badge.tsx';
export { Banner, type BannerProps } from './Banner/Banner.tsx';
export { Breadcrumbs, type BreadcrumbsProps } from './Breadcrumbs/Breadcrumbs.tsx';
export { Countdown, type CountdownProps } from './Countdown/Countdown.tsx';
export {
  DescriptionList,
  type DescriptionItem,
  type DescriptionListProps,
} from './DescriptionList/DescriptionList.tsx';
export { Loader, type LoaderProps } from './Loader/Loader.tsx';
export { Skeleton, type SkeletonProps } from './Skeleton/Skeleton.tsx';
export { SkeletonGroup, type SkeletonGroupProps } from './Skeleton/SkeletonGroup.tsx';
export { StatusChip, type StatusChipProps } from './StatusChip/StatusChip.tsx';
export { Stepper, type StepperProps } from './Stepper/Stepper.tsx';
export { Tabs, type TabsProps } from './Tabs/Tabs.tsx';
export { VisuallyHidden, type VisuallyHiddenProps } from './VisuallyHidden/VisuallyHidden.tsx';
