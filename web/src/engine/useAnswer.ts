import { useEffect, useState } from "preact/hooks";
import { language } from "../words";
import { messageOf } from "./client";

export interface Answer<T> {
  value?: T;
  error?: string;
}

/** Asks again whenever `inputs` or the language change. The old answer stays until the new one comes. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ value }),
      (error: unknown) => isWanted && setAnswer({ error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [...inputs, language.value]);
  return answer;
}
