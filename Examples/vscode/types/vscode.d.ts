// The parts of VS Code's API that the extension uses.

declare module "vscode" {
  export interface Disposable {
    dispose(): void;
  }

  export type Event<Value> = (listener: (value: Value) => unknown) => Disposable;

  export class Uri {
    private constructor();
    static file(path: string): Uri;
    static joinPath(base: Uri, ...segments: string[]): Uri;
    readonly path: string;
  }

  export interface ExtensionContext {
    readonly extensionUri: Uri;
    readonly subscriptions: Disposable[];
  }

  export interface TextDocument {
    readonly uri: Uri;
    readonly isDirty: boolean;
    readonly isUntitled: boolean;
    getText(): string;
    save(): PromiseLike<boolean>;
  }

  export class TabInputText {
    readonly uri: Uri;
  }

  export class TabInputCustom {
    readonly uri: Uri;
  }

  export enum ViewColumn {
    Active = -1,
  }

  export interface Webview {
    html: string;
    options: { enableScripts?: boolean; enableForms?: boolean; localResourceRoots?: Uri[] };
    readonly cspSource: string;
    readonly onDidReceiveMessage: Event<any>;
    asWebviewUri(file: Uri): Uri;
    postMessage(message: unknown): PromiseLike<boolean>;
  }

  export interface WebviewPanel extends Disposable {
    readonly webview: Webview;
    readonly onDidDispose: Event<void>;
    reveal(): void;
  }

  export interface MessageOptions {
    modal?: boolean;
    detail?: string;
  }

  export namespace commands {
    function registerCommand(id: string, run: (...args: unknown[]) => unknown): Disposable;
  }

  export namespace window {
    const tabGroups: { activeTabGroup: { activeTab: { input: unknown } | undefined } };
    function createWebviewPanel(
      viewType: string,
      title: string,
      column: ViewColumn,
      options: { retainContextWhenHidden?: boolean },
    ): WebviewPanel;
    function registerWebviewPanelSerializer(
      viewType: string,
      serializer: { deserializeWebviewPanel(panel: WebviewPanel): PromiseLike<void> },
    ): Disposable;
    function showErrorMessage(text: string, options: MessageOptions): PromiseLike<undefined>;
    function showWarningMessage(
      text: string,
      options: MessageOptions,
      ...buttons: string[]
    ): PromiseLike<string | undefined>;
    function showOpenDialog(options: { title?: string; openLabel?: string }): PromiseLike<Uri[] | undefined>;
    function showSaveDialog(options: { defaultUri?: Uri }): PromiseLike<Uri | undefined>;
  }

  export namespace workspace {
    const textDocuments: readonly TextDocument[];
    const fs: {
      stat(uri: Uri): PromiseLike<{ size: number }>;
      readFile(uri: Uri): PromiseLike<Uint8Array>;
      writeFile(uri: Uri, bytes: Uint8Array): PromiseLike<void>;
    };
    function getConfiguration(section: string): { get<Value>(name: string, fallback: Value): Value };
  }
}
