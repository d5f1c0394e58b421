// What every investigation says. Like a lesson's own words, each is English, and is translated as it is shown.
export const REMARKS = {
  runs: 'Do your runs, and fill in the table.',
  nextRun: 'That run is in your table. Ready for the next?',
  workOut: 'Work out the empty cell in your table.',
  notAgreed: 'Your results do not agree closely enough yet. Do another run.',
  runsDone: 'That is every run in your plan. Look at your table. You can add a run, or go on.',
  table: 'Look through your results. Leave out any run that you cannot trust.',
  concordant: 'Keep the results that are within {within} {unit} of each other, and leave out the rest.',
  means: 'Work out the mean of the results that you kept.',

  chooseChange: 'Choose what you will change, and at least one value for it.',
  chooseMeasure: 'Choose what you will measure.',
  choosePrecautions: 'Choose a way to stay safe from each hazard.',
  tooManyRuns: 'That is {count} runs. Keep it to {most} or fewer.',
  wrongMeasure: 'Measuring that would not answer the question.',
  wrongPrecaution: 'That would not keep you safe. Think about how it could reach you.',
  warnVariable: 'Read the question again. Will changing “{label}” answer it?',
  warnFew: 'Will so few values show you a pattern? Try {count} or more.',
  warnNarrow: 'Your values are close together. Will the results differ enough to show a pattern?',
  warnNotKept: 'What about “{label}”? Is the test fair if that changes too?',
  warnRepeats: 'How will you know whether a result is a fluke? Try {count} runs of each.',
  showsVariable:
    'You changed “{label}”, and your results went from {low} to {high}. That cannot tell you what “{wanted}” does. Change your plan.',
  showsFew: 'Too few values were tried to show the shape of a pattern, or to show up an odd result.',
  showsNarrow:
    'Your values only went from {low} to {high}, so chance differences hide much of the pattern in your results.',
  showsNotKept:
    '“{label}” changed from run to run too, as its column shows. You cannot tell which change caused your results.',
  showsRepeats: 'With so few repeats, you cannot tell how much your results vary by chance.',
  cannotSetOut: 'This bench cannot be set out with those values. Change your plan.',

  nothingToRead: 'There is nothing to read yet. Check the bench, or press Undo.',
  readHigh: 'The scale shows less than that. Each small mark is {division} {unit}.',
  readLow: 'The scale shows more than that. Each small mark is {division} {unit}.',
  readBackwards: 'This scale runs downwards. Count on from the number above the level.',
  misCopied: 'That is not what it shows. Look again.',
  parallax: 'That is what you saw, but your eye was not level, so the reading is a little out.',
  lookAgain: 'That is not what happened. Look again.',

  cellWrong: 'Not quite. Check which numbers from this row you need.',
  meanWrong: 'Add up the results that you kept, and divide by how many there are.',
  keepSome: 'Keep at least {count} of your runs.',
  notConcordant: 'The results that you kept differ by {spread} {unit}. They must be within {within} {unit}.',
  oddKept:
    'One run is not to be trusted. Look for a result that breaks the pattern, or has a note beside it.',
  soundLeftOut: 'Nothing was wrong with run {run}. A result needs a reason to be left out.',

  axesSwapped: 'Swap them over. What you chose goes along the bottom, and what you found goes up the side.',
  axesWrong: 'Those axes would not show what is asked. Read the question again.',
  plotAcross: 'Check how far along the point is. Each small square is {grid}.',
  plotUp: 'Check how high the point is. Each small square is {grid}.',
  shapeWrong:
    'Look at how the points lie. Does one straight line, a curve or a pair of lines follow them best?',
  lineSteep: 'Your line is too steep. Leave about as many points above it as below, at both ends.',
  lineShallow: 'Your line is not steep enough. Leave about as many points above it as below, at both ends.',
  lineHigh: 'Your line is above most of its points. Move it down.',
  lineLow: 'Your line is below most of its points. Move it up.',
  lineOrigin: 'With none of one there is none of the other, so start your line at the origin.',
  tangentSteep: 'Your tangent is steeper than the curve is at that point.',
  tangentShallow: 'Your tangent is not as steep as the curve is at that point.',

  sumHigh: 'That is too high for your results. Check your working.',
  sumLow: 'That is too low for your results. Check your working.',
  sumSign: 'The size is right. Check the sign.',
  sumPower: 'The digits are right, but the point is in the wrong place. Check your units.',
  sumFigures: 'The value is right. Now give it to {figures} significant figures.',
  sumUnit: 'The number is right, but not the unit. What did you multiply, and what did you divide by?',
  carried: 'Your method is right. It follows from your earlier answer, so it gets the mark.',
  helped: 'Here is that one done for you.',

  repeatStep: 'Repeat step {last} for each later value of “{label}” in the table.',
  repeatSteps: 'Repeat steps {first} to {last} for each later value of “{label}” in the table.',
} as const;
