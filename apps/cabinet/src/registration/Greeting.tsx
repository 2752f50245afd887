import { Tour, type TourSlide } from '@medcabinet/ui';

const slides: TourSlide[] = [
  {
    scene: 'consultation',
    title: 'Врач без очереди и дороги',
    text: 'Опишите, что беспокоит, и обсудите это с врачом. Переписка и заключение останутся в кабинете.',
  },
  {
    scene: 'booking',
    title: 'В удобное для вас время',
    text: 'Выберите специалиста, день и час. Время приёма покажем по вашим часам.',
  },
  {
    scene: 'family',
    title: 'Для вас и ваших близких',
    text: 'Добавьте свою карту или выберите тариф. Детей и родителей можно записывать из своего кабинета.',
  },
];

export function Greeting({ onClose }: { onClose: () => void }) {
  return <Tour title="Здравствуйте!" slides={slides} onClose={onClose} />;
}
