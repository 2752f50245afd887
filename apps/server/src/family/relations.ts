/** None of them tells the sex, so the relation and the sex cannot contradict each other. */
export const relations = [
  { id: 'child', name: 'Ребёнок' },
  { id: 'spouse', name: 'Супруг или супруга' },
  { id: 'parent', name: 'Родитель' },
  { id: 'sibling', name: 'Брат или сестра' },
  { id: 'grandparent', name: 'Бабушка или дедушка' },
  { id: 'grandchild', name: 'Внук или внучка' },
  { id: 'other', name: 'Другой близкий человек' },
];
