export { Accordion, type AccordionProps } from './Accordion/Accordion.tsx';
export { AccordionGroup, type AccordionGroupProps } from './Accordion/AccordionGroup.tsx';
export { Avatar, type AvatarProps } from './Avatar/Avatar.tsx';
export { AvatarGroup, type AvatarGroupProps } from './AvatarGroup/AvatarGroup.tsx';
export { Badge, type BadgeProps } from './Badge/Badge.tsx';
export { Banner, type BannerProps } from './Banner/Banner.tsx';
export { Breadcrumbs, type BreadcrumbsProps } from './Breadcrumbs/Breadcrumbs.tsx';
export { Carousel, type CarouselProps } from './Carousel/Carousel.tsx';
export { Countdown, type CountdownProps } from './Countdown/Countdown.tsx';
export {
  DescriptionList,
  type DescriptionItem,
  type DescriptionListProps,
} from './DescriptionList/DescriptionList.tsx';
export { Divider, type DividerProps } from './Divider/Divider.tsx';
export { Emblem, type EmblemProps } from './Emblem/Emblem.tsx';
export { Loader, type LoaderProps } from './Loader/Loader.tsx';
export { LoadingGate, type LoadingGateProps } from './LoadingGate/LoadingGate.tsx';
export { Person, type PersonProps } from './Person/Person.tsx';
export { Progress, type ProgressProps } from './Progress/Progress.tsx';
export { QrCode, type QrCodeProps } from './QrCode/QrCode.tsx';
export { QuestionProgress, type QuestionProgressProps } from './QuestionProgress/QuestionProgress.tsx';
export { Rating, type RatingProps } from './Rating/Rating.tsx';
export { SegmentedControl, type SegmentedControlProps } from './SegmentedControl/SegmentedControl.tsx';
export { Skeleton, type SkeletonProps } from './Skeleton/Skeleton.tsx';
export { SkeletonGroup, type SkeletonGroupProps } from './Skeleton/SkeletonGroup.tsx';
export { StatusChip, type StatusChipProps } from './StatusChip/StatusChip.tsx';
export { Stepper, type StepperProps } from './Stepper/Stepper.tsx';
export { Tabs, type TabsProps } from './Tabs/Tabs.tsx';
export { ViewToggle, type ViewToggleProps } from './ViewToggle/ViewToggle.tsx';
export { VisuallyHidden, type VisuallyHiddenProps } from './VisuallyHidden/VisuallyHidden.tsx';
