// The English of an investigation's pages is not in the first load. Importing this file adds it to the rest.
import workbook from './en/workbook.json';
import { addEnglish } from './english.ts';

export type WorkbookWords = typeof workbook;

addEnglish(workbook);
