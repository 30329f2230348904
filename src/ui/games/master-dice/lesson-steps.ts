import { msg } from '@lit/localize';

/** What the learner is asked to do. A `place` step is for the next of the lesson's attempts. */
export type LessonStep =
  | { task: 'roll' | 'place' | 'solve'; text: string; retry?: string }
  | { task: 'choose'; text: string; retry: string; options: string[]; right: number };

export const lessonSteps = (): LessonStep[] => [
  { task: 'roll', text: msg('Four coloured dice hide a code. You find it by asking with white dice. Roll them!') },
  {
    task: 'place',
    text: msg('Ask about blue: put only the 4 under the blue die, and get the answer.'),
    retry: msg('Only the 4, under blue. Tap a die in the row to take it back.'),
  },
  {
    task: 'choose',
    text: msg('The arrow points down: your 4 is too low. So what can blue be?'),
    retry: msg('Your 4 is too low, so blue must be more than 4.'),
    options: [msg('1, 2 or 3'), '4', msg('5 or 6')],
    right: 2,
  },
  {
    task: 'place',
    text: msg('Right! Here is a new roll. Tap a die to choose it: put the 6 under blue and the 1 under red.'),
    retry: msg('The 6 goes under blue and the 1 under red. Tap a die in the row to take it back.'),
  },
  {
    task: 'choose',
    text: msg('One die is equal and one is too high. The answer never says which. Which is too high?'),
    retry: msg('No die shows less than 1, so a 1 is never too high.'),
    options: [msg('The 6'), msg('The 1')],
    right: 0,
  },
  {
    task: 'place',
    text: msg('Yes! So blue is 5, and red is 1. Now put the 6 under yellow and the 3 under green.'),
    retry: msg('The 6 goes under yellow and the 3 under green. Tap a die in the row to take it back.'),
  },
  {
    task: 'solve',
    text: msg('Lucky you: both are equal. You have seven attempts, but solving early scores more. Solve it!'),
    retry: msg('In a real game that would score nothing. Blue is 5 and red is 1, and the last row shows the rest.'),
  },
];
