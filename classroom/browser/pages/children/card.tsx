import type { JSX } from 'preact';
import type { Writer } from '../../../../text/desk-languages.ts';
import { QrCode } from '../../../../ui/controls/qr-code.tsx';
import type { Learner } from '../../../shared/api.ts';
import { rich } from '../rich.tsx';
import { cardLink, showCode } from '../../../../events/card-code.ts';

interface Props {
  learner: Learner;
  /** The card's language, which need not be the page's. */
  writer: Writer;
  /** Where the QR code leads. */
  opens: string;
  /** The address to type. */
  address: string;
  /** The same by the laptop's number, for a network that does not carry its name. */
  number?: string;
}

export function Card({ learner: { label: name, code }, writer, opens, address, number }: Props): JSX.Element {
  const { t } = writer;
  return (
    <li class="card" lang={writer.code} dir={writer.direction}>
      <QrCode text={cardLink(opens, code)} label={t('desk.children.cards.qr', { name })} />
      <div>
        <small>{t('desk.children.cards.title')}</small>
        <h2>{name}</h2>
        <p class="code" translate={false}>
          <bdi dir="ltr">{showCode(code)}</bdi>
        </p>
      </div>
      <p class="addresses">
        <small>{t('desk.children.cards.use')}</small>
        <small>
          <bdi>{address}</bdi>
        </small>
        {number && <small>{rich('desk.children.cards.or', { address: <bdi>{number}</bdi> }, {}, t)}</small>}
      </p>
    </li>
  );
}
