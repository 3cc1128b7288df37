import { describe, expect, it } from 'vitest';
import { fold, soundKey } from './fold.ts';

describe('fold', () => {
  it.each([
    ['Οδός', 'οδοσ'],
    ['ΟΔΟΣ', 'οδοσ'],
    ['Μαΐου', 'μαιου'],
    ['Ἀθῆναι', 'αθηναι'],
    ['Café 24', 'cafe 24'],
    ['한국', '한국'],
  ])('folds %s', (text, folded) => expect(fold(text)).toBe(folded));
});

describe('soundKey', () => {
  it.each([
    'Γιώργος ΓΙΩΡΓΟΣ Giorgos Giwrgos Yiorgos Yorgos',
    'Μετέωρα meteora metewra',
    'Χρήστος Christos Hristos Xristos Xrhstos Khristos',
    'Θανάσης Thanasis 8anasis Thanassis 8anashs',
    'Ευαγγελία Evangelia Euaggelia Evagelia',
    'Μπάμπης Babis Mpampis Mpamphs',
    'Δημήτρης Dimitris Dhmhtrhs',
    'Σωτήρης Sotiris Swthrhs',
    'Μιχάλης Michalis Mihalis Mixalhs',
    'Ηλίας Ilias Hlias',
    'Αλέξανδρος Alexandros Aleksandros Ale3andros',
    'Ειρήνη Eirini Irini Eirhnh',
    'Σοφία Sofia Sophia',
    'Κυριάκος Kyriakos Kiriakos Kuriakos',
    'Λευτέρης Lefteris Leyteris',
    'Ντίνα Dina Ntina',
    'Νίκη Niki Nikh',
    'Αθηνά Athina A8hna Athhna',
    'Παπαδόπουλος Papadopoulos Papadopoylos',
  ])('gives one key to %s', (spellings) => {
    expect(new Set(spellings.split(' ').map(soundKey)).size).toBe(1);
  });

  it('keeps different names and numbers apart', () => {
    const words = 'Maria Marios Marina Mara Nikos Niki Antonis Adonis Tasos Thanos Loukas Lykos 1988 1998'.split(' ');
    expect(new Set(words.map(soundKey)).size).toBe(words.length);
  });
});
