import type { IndexSign } from '../../../core/extract/discussion/mail/mail-index.ts';
import type { MessageSign } from '../../../core/extract/discussion/mail/message-signs.ts';
import { defineWords } from '../../words/words.ts';

export const mailSignWords = defineWords<Record<MessageSign | IndexSign, string>>({
  en: {
    'mail-fields': 'A header with fields such as “From” and “Subject”',
    'mail-address': 'The sender has an email address',
    'mail-indexes': 'Links that sort by date, thread or author',
    'mail-neighbours': 'Links to other mails',
    'mail-parent': 'A link to the mail that it replies to',
    'mail-follow-ups': 'A list of its replies',
    'mail-plain-text': 'Written as plain text',
    'mail-marks': 'Has a quotation or a signature',
    'mail-other-title': 'The page’s title is not its subject',
    'mail-other-prose': 'Much other text on the page',
    'mail-profiles': 'The authors have profiles, as on a forum',
    'mail-no-words': 'Headers with no words under them',
    'mail-several': 'Several mails with such headers',
    'mail-senders': 'Each line names a sender',
    'mail-dates': 'Each line has a date',
    'mail-subjects': 'Replies repeat their thread’s subject',
    'mail-between': 'Much else stands between the lines',
  },
  el: {
    'mail-fields': 'Κεφαλίδα με πεδία όπως «Από» και «Θέμα»',
    'mail-address': 'Ο αποστολέας έχει διεύθυνση email',
    'mail-indexes': 'Σύνδεσμοι για ταξινόμηση κατά ημερομηνία, νήμα ή συντάκτη',
    'mail-neighbours': 'Σύνδεσμοι προς άλλα μηνύματα',
    'mail-parent': 'Σύνδεσμος προς το μήνυμα στο οποίο απαντά',
    'mail-follow-ups': 'Λίστα με τις απαντήσεις του',
    'mail-plain-text': 'Γραμμένο ως απλό κείμενο',
    'mail-marks': 'Έχει παράθεση ή υπογραφή',
    'mail-other-title': 'Ο τίτλος της σελίδας δεν είναι το θέμα του',
    'mail-other-prose': 'Πολύ άλλο κείμενο στη σελίδα',
    'mail-profiles': 'Οι συντάκτες έχουν προφίλ, όπως σε φόρουμ',
    'mail-no-words': 'Κεφαλίδες χωρίς κείμενο από κάτω',
    'mail-several': 'Πολλά μηνύματα με τέτοιες κεφαλίδες',
    'mail-senders': 'Κάθε γραμμή έχει αποστολέα',
    'mail-dates': 'Κάθε γραμμή έχει ημερομηνία',
    'mail-subjects': 'Οι απαντήσεις επαναλαμβάνουν το θέμα του νήματος',
    'mail-between': 'Πολλά άλλα παρεμβάλλονται στις γραμμές',
  },
});
