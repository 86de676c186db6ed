/** The part of htmx 4 that the page uses. */

interface HtmxOptions {
  source?: Element;
  target?: Element;
  swap?: string;
  select?: string;
  values?: Record<string, string>;
}

interface HtmxContext extends HtmxOptions {
  sourceElement: HTMLElement;
  status: string;
  text: string;
  request: {
    method: string;
    action: string;
    headers: Record<string, string>;
    body: FormData;
    signal: AbortSignal;
    abort(): void;
  };
  response?: { status: number; headers: Headers; raw: Response };
  /** Ours: what it takes to send the same request again. */
  again?: HtmxOptions;
}

declare const htmx: { ajax(verb: string, path: string, options: HtmxOptions): Promise<void> };
