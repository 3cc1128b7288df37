import type { SampleGroup, SampleLanguage, SamplePerson } from '../community/model.ts';
import { the } from '../web/markup.ts';

/** The holder of an account, by its site and number. */
export type Who = (site: SampleGroup, number: number) => SamplePerson;

export interface Article {
  path: string;
  language: SampleLanguage;
  title: string;
  noindex?: boolean;
  paragraphs: string[];
}

/** Some people recur together without listing each other: only "named together" finds those pairs. */
export function articles(who: Who): Article[] {
  const el = (site: SampleGroup, number: number) => the(who(site, number));
  const en = (site: SampleGroup, number: number) => who(site, number).name;
  return [
    {
      path: '/ekdromi-sta-meteora',
      language: 'el',
      title: 'Εκδρομή στα Μετέωρα',
      paragraphs: [
        `Φτάσαμε στα Μετέωρα πριν σηκωθεί η ομίχλη. Μπροστά πήγαινε ${el('hikers', 1)}, που ξέρει κάθε μονοπάτι από το Καστράκι ως τη Μονή Βαρλαάμ, και τελευταίοι οι μελισσοκόμοι, που σταματούσαν σε κάθε ανθισμένο θάμνο.`,
        `Στη σκιά των βράχων ${el('beekeepers', 1)} βρήκε ένα άγριο μελίσσι μέσα σε κουφάλα πλατάνου. Το απόγευμα ${el('musicians', 0)} έβγαλε τον μπαγλαμά από το σακίδιο, ${el('hikers', 3)} έπιασε το τραγούδι, και χάσαμε το τρένο από την Καλαμπάκα χωρίς να το μετανιώσει κανείς.`,
      ],
    },
    {
      path: '/o-trygos-tou-meliou',
      language: 'el',
      title: 'Ο τρύγος του μελιού',
      paragraphs: [
        `Το θυμάρι άνθισε νωρίς φέτος και οι κυψέλες βάρυναν από τον Ιούνιο. Στον τρύγο ${el('beekeepers', 0)} κρατούσε το καπνιστήρι και ${el('beekeepers', 3)} γύριζε τον μελιτοεξαγωγέα ως τα μεσάνυχτα.`,
        `Δείγματα γύρης πήρε ${el('researchers', 0)} για το εργαστήριο. Όπως λέει ${el('beekeepers', 1)}, το καλό μέλι θέλει καθαρό νερό, ήσυχο τόπο και έναν μελισσοκόμο που δεν βιάζεται.`,
      ],
    },
    {
      path: '/rempetiki-vradia-ston-peiraia',
      language: 'el',
      title: 'Ρεμπέτικη βραδιά στον Πειραιά',
      paragraphs: [
        `Το υπόγειο γέμισε από τις εννιά. Την κομπανία άνοιξε ${el('musicians', 0)} με ένα αργό ταξίμι, ενώ ${el('musicians', 1)} κρατούσε τον ρυθμό στην κιθάρα και ${el('musicians', 2)} περίμενε με το ακορντεόν στα γόνατα.`,
        `Το πρώτο ζεϊμπέκικο το χόρεψε ${el('hikers', 3)}, με τα ορειβατικά μποτάκια. Τα έσοδα της βραδιάς θα πάνε στη στέγη του καταφυγίου.`,
      ],
    },
    {
      path: '/χειμερινοί-κολυμβητές',
      language: 'el',
      title: 'Οι χειμερινοί κολυμβητές',
      paragraphs: [
        `Η θάλασσα στη Βουλιαγμένη είχε δεκατέσσερις βαθμούς και ο βοριάς δεν αστειευόταν. «Τα πρώτα δύο λεπτά είναι δύσκολα», παραδέχεται ${el('swimmers', 0)}, «μετά δεν θέλεις να βγεις».`,
        `Στην ακτή ${el('swimmers', 1)} μοίραζε τσάι του βουνού, και ${el('beekeepers', 1)} έβαζε σε κάθε ποτήρι μια κουταλιά μέλι.`,
      ],
    },
    {
      path: '/γιορτή-της-άνοιξης',
      language: 'el',
      title: 'Η γιορτή της άνοιξης',
      paragraphs: [
        `Μία φορά τον χρόνο όλη η παρέα στρώνει ένα τραπέζι. Τα μεγάφωνα έστησε ${el('radio-amateurs', 0)}, τις πίτες έφερε ${el('hikers', 1)}, και ${el('researchers', 0)} μίλησε για τις άγριες μέλισσες της Ελλάδας.`,
        `Όταν νύχτωσε, ${el('musicians', 0)} και ${el('hikers', 3)} είπαν ξανά το τραγούδι που έγραψαν στα Μετέωρα.`,
      ],
    },
    {
      path: '/okairosstovouno',
      language: 'el',
      title: 'Ο καιρός στο βουνό',
      paragraphs: [
        `Στον Όλυμπο ο καιρός αλλάζει μέσα σε ένα τέταρτο. Γι’ αυτό ${el('radio-amateurs', 0)} ανέβασε στο καταφύγιο έναν μικρό σταθμό, που στέλνει θερμοκρασία και άνεμο με τον ασύρματο.`,
        `Την μπαταρία κουβάλησε ${el('hikers', 0)}, και ${el('researchers', 0)} ελέγχει κάθε πρωί τις μετρήσεις.`,
      ],
    },
    {
      path: '/listening-to-the-hive',
      language: 'en',
      title: 'Listening to the hive',
      paragraphs: [
        `A colony that is about to swarm hums differently. ${en('researchers', 0)} and ${en('researchers', 12)} have put microphones in forty hives to learn how many days of warning the bees give.`,
        `The recordings leave the hillside by a radio link that ${en('radio-amateurs', 0)} built from spare parts. ${en('beekeepers', 1)}, who lent the hives, says that an ear against the box works nearly as well.`,
      ],
    },
    {
      path: '/a-first-winter-in-the-sea',
      language: 'en',
      title: 'A first winter in the sea',
      paragraphs: [
        `${en('swimmers', 12)} meant to stop swimming in October. Then ${en('swimmers', 0)} said that November is warmer than it looks, and ${en('swimmers', 1)} said the same of December.`,
        'The rules are few: never swim alone, get out while you still want to stay, and take your turn at bringing the honey cake.',
      ],
    },
    {
      path: '/syntagi-gia-melomakarona',
      language: 'el',
      title: 'Συνταγή για μελομακάρονα (πρόχειρο)',
      noindex: true,
      paragraphs: [
        'Λάδι, χυμός πορτοκαλιού, κανέλα και γαρίφαλο. Τα βουτάμε καυτά σε κρύο σιρόπι και τα πασπαλίζουμε με καρύδι. Οι δόσεις θα μπουν μόλις τις μαρτυρήσει η γιαγιά.',
      ],
    },
  ];
}
