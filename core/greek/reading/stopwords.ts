import { fold } from '../fold.ts';

/** The closed classes of each language: articles, prepositions, conjunctions, particles, pronouns, auxiliaries. */
const STOPWORDS: ReadonlySet<string> = new Set(
  fold(`ο η το οι τα του της των τον την τη τους τις ένας ένα έναν ενός μια μιας
    σε σ στο στον στη στην στα στις στους στου στης στων από απ με για προς κατά μετά παρά αντί χωρίς ως έως μέχρι
    υπό υπέρ επί περί ανά δια εκ εν εξ και κι ή αλλά όμως ούτε είτε αν ότι πως που όταν ενώ αφού γιατί όπως σαν πριν
    να θα ας δεν δε μη μην πιο μου σου μας σας τι αυτός αυτή αυτό αυτοί αυτές αυτά είναι ήταν έχει έχουν είχε
    a an the of in on at to for from by with about as into over and or but if than that this these those not no
    i you he she it we they me my your his her its our their what which who how
    is are was were be been has have had do does did will would can s t`).split(/\s+/),
);

export function isStopword(word: string): boolean {
  return STOPWORDS.has(fold(word));
}
