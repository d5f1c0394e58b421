// A small investigation that has every stage.

// prettier-ignore
export const MIXING = {
  format: 'decant-lesson', version: 1, id: 'mixing', topic: 'chemistry', title: 'Hot and cold', summary: 'Mix them.', practicals: ['gcse-4'],
  investigation: {
    say: 'Does more hot water make the mixture hotter?',
    parts: [{
      title: 'Mixing', say: 'Plan a fair test.', change: 'hot',
      variables: [{ id: 'hot', label: 'Hot water', unit: 'mL', values: [5, 10, 15] }],
      risks: [{ text: 'Hot water can scald.', choices: [{ text: 'Pour slowly', correct: true }, { text: 'Feel it first', reply: 'That would hurt.' }] }],
      bench: { items: [
        { id: 'thermometer', label: 'Thermometer', kind: 'thermometer', x_m: -0.15 },
        { id: 'cold', label: 'Cold', kind: 'beaker', x_m: -0.02, contents: [{ liquid: 'water', mL: 100 }] },
        { id: 'hot', label: 'Hot', kind: 'small-beaker', x_m: 0.12, contents: [{ liquid: 'water', mL: '{hot}', celsius: 80 }] },
      ] },
      method: [
        { say: 'Put the thermometer in, and tip in the hot water.', routine: true, do: [{ put: 'thermometer', in: 'cold' }, { pour: 'hot', into: 'cold' }] },
        { say: 'Read the thermometer.', read: 'temperature', from: 'thermometer' },
      ],
      columns: [{ id: 'temperature', label: 'Temperature', unit: '°C' }],
      after: [
        { type: 'graph', id: 'graph', fit: 'line', say: 'Draw a graph of your results.' },
        { type: 'calculate', id: 'answer', label: 'Rise', unit: '°C', formula: 'range(temperature)', say: 'How much hotter is the hottest than the coolest?' },
        { type: 'write', label: 'Conclusion', say: 'What do your results show?' },
      ],
    }],
  },
};
