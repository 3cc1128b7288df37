import type { SampleLanguage } from '../community/model.ts';

export const BLOG_NAMES: Record<SampleLanguage, string[]> = {
  el: [
    'Θυμάρι και πεύκο',
    'Το καπνιστήρι',
    'Δέκα κυψέλες',
    'Κηρήθρες',
    'Ο κηφήνας',
    'Γύρη στα μανίκια',
    'Το βουητό',
    'Μέρες του τρύγου',
    'Ανθισμένο ρείκι',
    'Η βασίλισσα λείπει',
    'Σταγόνα σταγόνα',
  ],
  en: ['Sticky Fingers', 'Thyme and Again', 'Six Hives by the Sea', 'The Waggle Diary', 'Smoke and Patience'],
};

export const POSTS: Record<SampleLanguage, [title: string, text: string][]> = {
  el: [
    [
      'Η πρώτη επιθεώρηση της άνοιξης',
      'Άνοιξα τις κυψέλες μόλις ζέστανε ο καιρός. Ο γόνος απλώνεται σε πέντε πλαίσια και οι εργάτριες γυρίζουν φορτωμένες γύρη από τις αμυγδαλιές.',
    ],
    [
      'Ένας αφεσμός στη λεμονιά',
      'Το σμήνος κρεμάστηκε στο πιο ψηλό κλαδί του γείτονα. Χρειάστηκαν μία σκάλα, ένα χαρτόκουτο και η υπόσχεση για δύο βάζα μέλι.',
    ],
    [
      'Μετακόμιση στα πεύκα',
      'Φορτώσαμε νύχτα, με κλειστές τις πόρτες των κυψελών, και ξημερωθήκαμε στη Χαλκιδική. Το πευκόμελο αργεί, αλλά δεν ζαχαρώνει εύκολα.',
    ],
    [
      'Νερό για τον καύσωνα',
      'Μια λεκάνη με φελλούς στη σκιά σώζει το μελίσσι τον Αύγουστο. Οι μέλισσες πατούν επάνω, πίνουν και δροσίζουν με το νερό τη φωλιά.',
    ],
    [
      'Κεραλοιφή όπως παλιά',
      'Ένα μέρος κερί, τέσσερα μέρη ελαιόλαδο και λίγη μαστίχα, σε πολύ σιγανή φωτιά. Η κουζίνα μυρίζει εκκλησία για τρεις μέρες.',
    ],
    [
      'Το μέλι κρυστάλλωσε',
      'Κάθε χειμώνα με ρωτούν αν χάλασε. Δεν χάλασε: βάλτε το βάζο σε χλιαρό νερό, ή αλείψτε το έτσι στο ψωμί, που δεν στάζει κιόλας.',
    ],
    [
      'Ησυχία τον Γενάρη',
      'Τίποτα δεν πετάει. Βάφω πατώματα, συρματώνω πλαίσια και κάθε τόσο ακουμπώ το αυτί στο ξύλο για να ακούσω ότι είναι όλες καλά.',
    ],
  ],
  en: [
    [
      'Stung again',
      'My neighbour works his hives in shirtsleeves, so I tried it. The bees can tell the difference between us, and now so can everyone in the village.',
    ],
    [
      'Thyme honey at last',
      'Eleven kilos from six hives, dark gold and sharp at the back of the throat. Half of it is already owed to people who lent me things.',
    ],
    [
      'Finding the queen',
      'I looked through every frame twice and gave her up for lost. She was walking across the lid, which I had been using as a seat.',
    ],
  ],
};
