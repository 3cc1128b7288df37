// The words of mail headers, of an archive's navigation and of attribution lines.

import { PhraseTable, wordsIn } from '../../social/vocabulary/phrase-table.ts';

const FROM =
  'from,author,sender,posted by,από,αποστολέας,von,absender,de,auteur,expéditeur,autor,remitente,da,mittente,van,från,fra,od,от,від,kimden,lähettäjä,feladó,差出人,送信者,发件人,寄件者,보낸사람';

const LABELS = new PhraseTable({
  from: { all: FROM },
  date: {
    all: 'date,sent,posted,ημερομηνία,datum,gesendet,envoyé,fecha,enviado,enviado el,data,inviato,dato,дата,tarih,päiväys,dátum,日付,日時,日期,时间,날짜',
  },
  subject: {
    all: 'subject,θέμα,betreff,objet,sujet,asunto,assunto,assumpte,oggetto,onderwerp,ämne,emne,temat,předmět,тема,konu,aihe,tárgy,件名,主题,主旨,제목',
  },
  other: {
    all: 'to,cc,bcc,reply to,message id,newsgroups,organization,list,προς,an,à,pour,para,a,aan,till,do,komu,кому,宛先,收件人',
  },
  parent: {
    all: 'in reply to,maybe in reply to,reply to message,parent,parent message,σε απάντηση στο,als antwort auf,antwort auf,en réponse à,en respuesta a,em resposta a,in risposta a,w odpowiedzi na,в ответ на',
  },
  ancestors: {
    all: 'references,reference,αναφορές,referenzen,références,referencias,referências,riferimenti,referenties,odniesienia,参照',
  },
  replies: {
    all: 'follow ups,followups,follow up messages,antworten auf diesen beitrag,suivis',
  },
});
export type HeaderLabel = NonNullable<ReturnType<typeof LABELS.meaningOf>>;

const MAX_LABEL_CHARS = 24;

export function labelIn(text: string): HeaderLabel | null {
  return text.length > MAX_LABEL_CHARS ? null : LABELS.meaningOf(wordsIn(text));
}

/** "From: Eleni" as its label and its value. */
export function fieldOf(text: string): { label: HeaderLabel; value: string } | null {
  const colon = text.slice(0, MAX_LABEL_CHARS).search(/[:：]/);
  const label = text.startsWith('>') ? null : labelIn(colon < 0 ? text : text.slice(0, colon));
  return label && { label, value: colon < 0 ? '' : text.slice(colon + 1).trim() };
}

/** A sender's label, as it begins a line. */
export const FROM_FIELD = new RegExp(
  `(?:^| )(?:${FROM.split(',')
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join('|')}) ?[:：]`,
);

/** Boards that keep a message to a page may have no header, but list what follows. */
export const THREAD_FIELD = /Follow[ -]?[Uu]ps|In [Rr]eply [Tt]o ?:/;

export const REPLY_PREFIX =
  /^(?:\[[^\]]{1,40}\] ?){0,2}(?:re|aw|sv|vs|r|rif|res|odp|antw|απ|σχετ|ответ|回复|答复)(?: ?\[\d+\]|\^\d+)? ?[:：] ?/i;

/** In a copied header, it stands between the list and the member who wrote. */
export const ON_BEHALF_OF =
  /(?<=[ \]>])(?:on behalf of|εκ μέρους|im auftrag von|de la part de|en nombre de|em nome de|per conto di|namens|på vegne af|på vegne av|от имени) /i;

const TOPIC_CHARS = 15;
const SUBJECT_CHARS = 200;

/** How a subject begins, whoever has replied to it, wrapped it or cut it short. */
export function topicOf(subject: string): string {
  return subject.slice(0, SUBJECT_CHARS).replace(REPLY_PREFIX, '').replace(/\s/g, '').slice(0, TOPIC_CHARS);
}

/** What a sender is said to do in an attribution line. */
export const WRITING_VERBS =
  `wrote,writes,write,has written,said,says,typed,posted,asked,replied,scribbled,quoth,quoting,έγραψε,γράφει,egrapse,
  schrieb,schreibt,geschrieben,zitat von,a écrit,écrit,écrivait,a ecrit,selon,escribió,escribio,escribe,dijo,ha escrito,va escriure,ha escrit,escrigué,escreveu,citando,
  ha scritto,scrive,scrisse,schreef,heeft het volgende geschreven,het volgende geschreven,skrev,skriver,kirjoitti,pisze,napisał,napisała,napsal,píše,írta,a scris,yazdı,
  написал,написала,пишет,написа,пише,写道,寫道,さんは書きました,のメッセージ,작성`.split(/,\s*/);

/** The words that open an attribution line, or stand before the name in it. */
export const OPENING_WORDS =
  `on,at,in message,in article,in,by,and,στις,την,ο/η,Ο/Η,En/na,Użytkownik,am,um,hat,hast,haben,le,à,el,el día,en/na,em,no dia,il,il giorno,alle,op,heeft,den,på,dne,dnia,w dniu,użytkownik,пользователь,pe,în,在,于`.split(
    ',',
  );
