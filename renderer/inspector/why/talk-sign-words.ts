import type { TalkSign } from '../../../core/model/pages/discussion.ts';
import { defineWords } from '../../words/words.ts';

/** The signs by which mail and signed talk are known. */
export const talkSignWords = defineWords<Record<TalkSign, string>>({
  en: {
    'mail-fields': 'A header with fields such as “From” and “Subject”',
    'mail-address': 'The sender has an email address',
    'mail-indexes': 'Links that sort by date, thread or author',
    'mail-parent': 'A link to the mail that it replies to',
    'mail-follow-ups': 'A list of its replies',
    'mail-plain-text': 'Written as plain text',
    'mail-marks': 'Has a quotation or a signature',
    'mail-other-title': 'The page’s title is not its subject',
    'mail-other-prose': 'Much other text on the page',
    'mail-profiles': 'The authors have profiles, as on a forum',
    'mail-several': 'Several mails with such headers',
    'mail-bylines': 'Most lines have a sender or a date',
    'mail-subjects': 'Replies repeat their thread’s subject',
    'mail-between': 'Much else stands between the lines',
    signatures: 'Each ends in a link to a user, with a date and a time',
  },
  el: {
    'mail-fields': 'Κεφαλίδα με πεδία όπως «Από» και «Θέμα»',
    'mail-address': 'Ο αποστολέας έχει διεύθυνση email',
    'mail-indexes': 'Σύνδεσμοι για ταξινόμηση κατά ημερομηνία, νήμα ή συντάκτη',
    'mail-parent': 'Σύνδεσμος προς το μήνυμα στο οποίο απαντά',
    'mail-follow-ups': 'Λίστα με τις απαντήσεις του',
    'mail-plain-text': 'Γραμμένο ως απλό κείμενο',
    'mail-marks': 'Έχει παράθεση ή υπογραφή',
    'mail-other-title': 'Ο τίτλος της σελίδας δεν είναι το θέμα του',
    'mail-other-prose': 'Πολύ άλλο κείμενο στη σελίδα',
    'mail-profiles': 'Οι συντάκτες έχουν προφίλ, όπως σε φόρουμ',
    'mail-several': 'Πολλά μηνύματα με τέτοιες κεφαλίδες',
    'mail-bylines': 'Οι περισσότερες γραμμές έχουν αποστολέα ή ημερομηνία',
    'mail-subjects': 'Οι απαντήσεις επαναλαμβάνουν το θέμα του νήματος',
    'mail-between': 'Πολλά άλλα παρεμβάλλονται στις γραμμές',
    signatures: 'Καθεμία τελειώνει με σύνδεσμο προς χρήστη, με ημερομηνία και ώρα',
  },
});
