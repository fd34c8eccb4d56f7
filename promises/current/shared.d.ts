import { ComponentProps } from 'react';
import type { ComponentType } from 'react';
import { Context } from 'react';
import { CountryCode } from 'libphonenumber-js/min';
import type { CSSProperties } from 'react';
import { DefaultValues } from 'react-hook-form';
import { Dispatch } from 'react';
import { FieldValues } from 'react-hook-form';
import type { HTMLAttributes } from 'react';
import { JSX } from 'react';
import { JSXElementConstructor } from 'react';
import type { Key } from 'react';
import { Link } from 'react-router-dom';
import { LinkProps } from 'react-router-dom';
import type { LucideIcon } from 'lucide-react';
import { Navigate } from 'react-router-dom';
import { NavLink } from 'react-router-dom';
import { Noop } from 'react-hook-form';
import { QueryClient } from '@tanstack/react-query';
import { ReactElement } from 'react';
import { ReactNode } from 'react';
import { ReactPortal } from 'react';
import { RefCallBack } from 'react-hook-form';
import { SetStateAction } from 'react';
import { StoreApi } from 'zustand';
import { UseBoundStore } from 'zustand';
import { UseFormReturn } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import { UseMutateFunction } from '@tanstack/react-query';
import { UseMutationOptions } from '@tanstack/react-query';
import { UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { useParams } from 'react-router-dom';
import { UseQueryOptions } from '@tanstack/react-query';
import { UseQueryResult } from '@tanstack/react-query';
import { UserEvent } from '@testing-library/user-event';
import { useSearchParams } from 'react-router-dom';
import * as z from 'zod';

declare type Acceptance = z.output<typeof acceptance>;

declare const acceptance: z.ZodObject<{
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    firstName: z.ZodString;
    lastName: z.ZodString;
}, z.core.$strip>;

declare const ACCESS_RULES: readonly ["public", "guest", "signed-in", "administrator", "host"];

declare type AccessRule = (typeof ACCESS_RULES)[number];

declare interface AccessRules {
    access: AccessRule;
    tenantTypes?: TenantType[];
    flag?: string;
}

declare const ACCOUNT_EXISTS = "Account already exists, logging in...";

declare const ACCOUNT_NOT_ACTIVATED = "Your account has not been activated yet. Please use the link that we emailed to you.";

declare const accountLogin = "/account/login";

declare const aChecklist: (overrides: any) => any;

declare type Action = keyof typeof table;

declare interface ActionOptions<Name extends CallName> {
    invalidates?: CallName[];
    onSuccess?: (data: CallOutput<Name>, input: CallInput<Name>) => unknown;
    onError?: (error: Error) => unknown;
}

declare const ACTIONS: Action[];

declare const actionsFor: (actor: Actor, position: Position, now: Date) => ("accept" | "counter" | "decline" | "withdraw" | "expire" | "close" | "acceptChange" | "dropChange" | "proposeChange" | "complete" | "dispute" | "cancel" | "settleCompleted" | "settleCancelled")[];

declare const activation: (key: string) => string;

declare type Actor = (typeof ACTORS)[number];

declare const ACTORS: readonly ["buyer", "player", "host", "site"];

declare const addDays: (date: string, days: number) => string;

declare function addMonths(month: string, months: number): string;

declare const address: (label: string, hint?: string) => SettingField;

declare const addressToVerify: z.ZodString;

declare const admin = "/admin";

declare const adminAppHealth: (app: string) => string;

declare const adminDisputes = "/admin/moderation/disputes";

declare const adminModeration = "/admin/moderation";

declare const adminPayments = "/admin/payments";

declare const adminPerson: (id: number | ":id") => string;

declare const adminReleases = "/admin/releases";

declare const adminRequests = "/admin/moderation/requests";

declare const adultDateOfBirth: z.ZodString;

declare const AGREED: Status[];

declare function AgreementFields(): JSX.Element;

declare const agreements: {
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
};

declare const aGuid: (number: any) => string;

declare function Alert({ tone, title, messages, children, className }: AlertProps): JSX.Element;

declare function AlertArea({ alert }: AlertAreaProps): JSX.Element | null;

declare interface AlertAreaProps {
    alert?: AlertMessage | false | null;
}

declare interface AlertMessage {
    tone: Tone;
    title?: string;
    messages?: string | string[];
}

declare interface AlertProps extends AlertMessage {
    children?: ReactNode;
    className?: string;
}

declare const alreadyAnswered: (status: InvitationStatus) => string;

declare const aMatch: (overrides: any) => any;

declare const aMembership: (overrides: any) => any;

declare type Amounts = z.output<typeof amounts>;

declare const amounts: z.ZodObject<{
    feePence: z.ZodInt;
    clubSharePence: z.ZodInt;
    netPence: z.ZodInt;
    travelPence: z.ZodInt;
    vatPence: z.ZodOptional<z.ZodInt>;
    siteFeePence: z.ZodOptional<z.ZodInt>;
    outstandingPence: z.ZodInt;
}, z.core.$strip>;

declare const anAthlete: (overrides: any) => any;

declare function announceHistoryMoves(): void;

declare const anOffer: (overrides: any) => any;

declare const anOrganisation: (overrides: any) => any;

declare const anOwnProfile: (overrides: any) => any;

declare const aPendingFile: (nth: any, originalName?: string) => {
    fileId: string;
    url: string;
    originalName: string;
};

export declare namespace api {
    export {
        ApiError,
        messagesOf,
        call,
        callForReply,
        download,
        getConfiguration,
        reloadAtNextNavigation,
        Configuration,
        defineService,
        Service,
        isKeySpent,
        newIdempotencyKey,
        invalidate,
        CallOptions,
        useAction,
        useCall,
        useGuardedMutation
    }
}

declare const API_BASE_PATH = "/api";

declare const aPicture: ({ name, type, width, height, }?: {
    name?: string | undefined;
    type?: string | undefined;
    width?: number | undefined;
    height?: number | undefined;
}) => any;

declare class ApiError extends Error {
    readonly status: ResponseStatus;
    readonly messages: string[];
    readonly httpStatus: number;
    name: string;
    constructor(status: ResponseStatus, messages: string[], httpStatus: number);
}

declare const aPost: (overrides: any) => any;

declare const appName: z.ZodString;

declare const appOfFlag: (name: string) => string;

declare interface AppOutline extends AppVersion {
    routes: Omit<ManifestRoute, 'module' | 'files' | 'description' | 'firstCalls'>[];
    fills?: Omit<ManifestFill, 'module' | 'files'>[];
}

declare type AppRelease = Pick<Manifest, 'app' | 'version' | 'entry' | 'files' | 'routes' | 'fills'>;

declare type AppVersion = Pick<Manifest, 'app' | 'version'>;

declare const appVersion: z.ZodString;

declare const aPreset: (overrides: any) => any;

declare const aRequest: (overrides: any) => any;

declare type Arguments<Call, Options> = Record<string, never> extends Input<Call> ? [input?: Input<Call>, options?: Options] : [input: Input<Call>, options?: Options];

declare const aSubscription: (overrides: any) => any;

declare const aTenant: (overrides: any) => any;

declare const aTenantStatus: (overrides: any) => any;

declare const athlete: (handle: string) => string;

declare type AthleteCard = z.output<typeof athleteCard>;

declare const athleteCard: z.ZodObject<{
    id: z.ZodInt;
    handle: z.ZodString;
    name: z.ZodString;
    subTitle: z.ZodString;
    headline: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    playerNumber: z.ZodNullable<z.ZodInt>;
    teamName: z.ZodNullable<z.ZodString>;
    clubLogoUrl: z.ZodNullable<z.ZodString>;
    sportsTypeLogo: z.ZodNullable<z.ZodString>;
    backgroundImageUrl: z.ZodNullable<z.ZodString>;
    town: z.ZodNullable<z.ZodString>;
    isVerified: z.ZodBoolean;
    isFictional: z.ZodBoolean;
    rating: z.ZodNullable<z.ZodObject<{
        average: z.ZodNumber;
        count: z.ZodInt;
    }, z.core.$strip>>;
    takesCards: z.ZodOptional<z.ZodBoolean>;
    vatPercent: z.ZodOptional<z.ZodInt>;
}, z.core.$strip>;

declare function AthleteCard_2({ athlete, linked, captioned, className, }: AthleteCardProps): JSX.Element;

declare interface AthleteCardProps {
    athlete: AthleteCard;
    linked?: boolean;
    captioned?: boolean;
    className?: string;
}

declare type AthleteProfile = AthleteCard & z.output<typeof profileDetails>;

declare const aThread: (overrides: any) => any;

declare const aThreadEvent: (overrides: any) => any;

declare function aToken({ lifetime, currentTenant, ...overrides }?: {
    lifetime?: number | undefined;
    currentTenant?: any;
}): string;

declare type Audience = Pick<Canary, 'percent' | 'tenantId' | 'otherTenantIds'>;

declare const audience: z.ZodObject<{
    followers: z.ZodInt;
    isFollowed: z.ZodBoolean;
    isOwn: z.ZodBoolean;
}, z.core.$strip>;

declare type Audience_2 = (typeof AUDIENCES)[number];

declare const AUDIENCES: readonly ["players", "club", "open"];

declare const auditCalls: any;

declare const aUser: (overrides: any) => any;

declare const authCalls: any;

declare type AuthCodeResponse = z.output<typeof authCodeResponse>;

declare const authCodeResponse: z.ZodObject<{
    code: z.ZodString;
    state: z.ZodString;
}, z.core.$strip>;

declare const availability = "/enquiries/availability";

declare function Avatar({ name, src, size, color, background, className }: AvatarProps): JSX.Element;

declare const avatar: z.ZodObject<{
    avatarUrl: z.ZodNullable<z.ZodString>;
    avatarType: z.ZodEnum<{
        readonly Initials: "Initials";
        readonly Gravatar: "Gravatar";
        readonly Stored: "Stored";
        readonly Url: "Url";
    }>;
    avatarColor: z.ZodString;
    avatarBGColor: z.ZodString;
}, z.core.$strip>;

declare const AVATAR_SIZE: {
    readonly max: 500;
    readonly thumbnail: 200;
    readonly preview: 150;
};

declare function AvatarChooser(props: Pick<PictureChooserProps, 'onEditingChange'>): JSX.Element;

declare interface AvatarProps {
    name: string;
    src?: string | null;
    size?: number;
    color?: string;
    background?: string;
    className?: string;
}

declare const AvatarType: {
    readonly Initials: "Initials";
    readonly Gravatar: "Gravatar";
    readonly Stored: "Stored";
    readonly Url: "Url";
};

declare type AvatarType = ValueOf<typeof AvatarType>;

declare function Badge({ tone, icon: Icon, className, children, ...rest }: BadgeProps): JSX.Element;

declare interface BadgeProps extends ComponentProps<'span'> {
    tone?: Tone | 'volt';
    icon?: LucideIcon;
}

declare const badgeSlotOf: (path: string) => string;

declare function BarChart({ label, bars, namedEvery, scale }: BarChartProps): JSX.Element;

declare interface BarChartProps {
    label: string;
    bars: {
        name: string;
        value: number;
        text: string;
    }[];
    namedEvery: number;
    scale?: string;
}

declare function beginSave<Input extends FieldValues, Output>(form: UseFormReturn<Input, unknown, Output>): (saved?: Input) => void;

declare type Bill = z.output<typeof bill>;

declare const bill: z.ZodObject<{
    state: z.ZodEnum<{
        paid: "paid";
        notDue: "notDue";
        due: "due";
        overdue: "overdue";
        refunding: "refunding";
        nothingOwed: "nothingOwed";
        frozen: "frozen";
    }>;
    pricePence: z.ZodInt;
    paidPence: z.ZodInt;
    dueAt: z.ZodISODateTime;
    isSettled: z.ZodBoolean;
    chargePence: z.ZodInt;
}, z.core.$strip>;

declare const billingCalls: any;

declare const blockedPeriodForm: z.ZodObject<{
    firstDay: z.ZodISODate;
    lastDay: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodLiteral<"">, z.ZodISODate]>>>;
}, z.core.$strip>;

declare const BOOKING_LIMITS: {
    readonly players: 10;
    readonly placeLength: 200;
    readonly textLength: 2000;
    readonly daysAhead: 730;
    readonly noticeDays: 90;
    readonly blockedPeriods: 100;
    readonly stars: 5;
    readonly deliverables: 10;
    readonly deliverableLength: 100;
    readonly quantity: 500;
    readonly usageMonths: 120;
    readonly links: 20;
    readonly linkLength: 500;
    readonly addressLength: 250;
};

declare const BOOKING_READS: readonly ["GET /enquiries/get", "GET /enquiries/list", "GET /enquiries/countUnread", "GET /earnings/statement", "GET /earnings/sharesOwed", "GET /invoices/forBooking", "GET /tax/year", "GET /requests/get", "GET /requests/list", "GET /opportunities/get", "GET /opportunities/list", "GET /quotes/get", "GET /users/getDashboardInformation"];

declare const BOOKING_TERMS: {
    startsAt: string;
    endsAt: string;
    place: string;
    feePence: number;
    travelPence: number;
};

declare const bookingCalls: any;

declare type BookingInvoices = z.output<typeof bookingInvoices>;

declare const bookingInvoices: z.ZodObject<{
    invoices: z.ZodArray<z.ZodObject<{
        guid: z.ZodString;
        kind: z.ZodEnum<{
            invoice: "invoice";
            creditNote: "creditNote";
        }>;
        number: z.ZodString;
        issuedAt: z.ZodISODateTime;
        dueAt: z.ZodNullable<z.ZodISODateTime>;
        seller: z.ZodNullable<z.ZodObject<{
            name: z.ZodString;
            address: z.ZodNullable<z.ZodString>;
            companyNumber: z.ZodNullable<z.ZodString>;
            vatNumber: z.ZodNullable<z.ZodString>;
            email: z.ZodString;
            paymentDetails: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>>;
        buyer: z.ZodNullable<z.ZodObject<{
            name: z.ZodString;
            address: z.ZodNullable<z.ZodString>;
            companyNumber: z.ZodNullable<z.ZodString>;
            vatNumber: z.ZodNullable<z.ZodString>;
            orderNumber: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>>;
        job: z.ZodObject<{
            reference: z.ZodString;
            topic: z.ZodString;
            startsAt: z.ZodISODateTime;
            place: z.ZodString;
            isPaidByCard: z.ZodBoolean;
        }, z.core.$strip>;
        reason: z.ZodNullable<z.ZodString>;
        feePence: z.ZodInt;
        travelPence: z.ZodInt;
        vatPercent: z.ZodInt;
        vatPence: z.ZodInt;
    }, z.core.$strip>>;
    orderNumber: z.ZodNullable<z.ZodString>;
    hasAddress: z.ZodBoolean;
    isOutdated: z.ZodBoolean;
    dueDays: z.ZodInt;
}, z.core.$strip>;

declare type BookingRules = NonNullable<CallOutput<'GET /configuration'>['bookingRules']>;

declare const bookingRulesOf: (settings: Record<Figure, number> & {
    BOOKING_PAYMENTS: boolean;
    STRIPE_SECRET_KEY?: string;
}) => BookingRules;

declare const BOOKINGS_PAGE_SIZE = 20;

declare const bookingSettingsForm: z.ZodObject<{
    noticeDays: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodTransform<number, number | null>>;
    paymentInstructions: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
}, z.core.$strip>;

declare const bookingType: z.ZodObject<{
    name: z.ZodString;
    enabled: z.ZodDefault<z.ZodBoolean>;
    description: z.ZodDefault<z.ZodString>;
    isRemote: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>;

declare const bookingTypeCalls: any;

declare const BOT_CHECK: {
    readonly attempts: 3;
    readonly waitMs: 1000;
    readonly action: "signup";
};

declare function botCheckToken(): Promise<string | null>;

declare type Bound<Props> = Omit<Props, 'name' | 'value' | 'onChange' | 'onBlur' | 'error'> & {
    name: string;
};

declare type BuiltFrame = z.output<typeof builtFrame>;

declare const builtFrame: z.ZodObject<{
    app: z.ZodString;
    version: z.ZodString;
    file: z.ZodString;
    line: z.ZodInt;
    column: z.ZodInt;
}, z.core.$strip>;

declare const businessSignup = "/brand-signup";

declare function Button(props: ButtonProps): JSX.Element;

declare function ButtonLink(props: Look & LinkProps): JSX.Element;

declare interface ButtonProps extends Look, ComponentProps<'button'> {
    busy?: boolean;
    busyText?: string;
}

declare const BUTTONS: {
    readonly ok: readonly ["ok"];
    readonly okCancel: readonly ["cancel", "ok"];
    readonly yesNo: readonly ["no", "yes"];
    readonly yesNoCancel: readonly ["cancel", "no", "yes"];
};

declare type Buyer = z.output<typeof buyer>;

declare const buyer: z.ZodObject<{
    name: z.ZodString;
    address: z.ZodNullable<z.ZodString>;
    companyNumber: z.ZodNullable<z.ZodString>;
    vatNumber: z.ZodNullable<z.ZodString>;
    orderNumber: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;

declare const buyerSignup = "/buyer-signup";

declare const byGuid: z.ZodObject<{
    guid: z.ZodGUID;
}, z.core.$strip>;

declare const byId: z.ZodObject<{
    id: z.ZodInt32;
}, z.core.$strip>;

declare const byTwoStepCode: z.ZodObject<{
    code: z.ZodString;
}, z.core.$strip>;

declare function call<Name extends CallName>(name: Name, ...rest: CallArguments<Name>): Promise<CallOutput<Name>>;

declare type CallArguments<Name extends CallName, Options = CallOptions> = Record<string, never> extends CallInput<Name> ? [input?: CallInput<Name>, options?: Options] : [input: CallInput<Name>, options?: Options];

declare function callForReply<Name extends CallName>(name: Name, ...rest: CallArguments<Name>): Promise<Reply<CallOutput<Name>>>;

declare type CallInput<Name extends CallName> = z.input<(typeof calls)[Name]['input']>;

declare type CallName = keyof typeof calls;

declare interface CallOptions {
    signal?: AbortSignal;
    idempotencyKey?: string;
    files?: Blob[];
    onProgress?: (percent: number) => void;
    service?: {
        baseUrl: string;
        headers?: Record<string, string>;
    };
}

declare type CallOutput<Name extends CallName> = z.output<(typeof calls)[Name]['output']>;

declare const calls: any;

declare type Canary = z.output<typeof canary>;

declare const canary: z.ZodObject<{
    version: z.ZodString;
    percent: z.ZodOptional<z.ZodNumber>;
    tenantId: z.ZodOptional<z.ZodInt>;
    otherTenantIds: z.ZodOptional<z.ZodArray<z.ZodInt>>;
    since: z.ZodISODateTime;
}, z.core.$strip>;

declare type CancellationPolicy = z.output<typeof cancellationPolicy>;

declare const cancellationPolicy: z.ZodObject<{
    freeDays: z.ZodInt;
    lateFeePercent: z.ZodInt;
}, z.core.$strip>;

declare const candidate: z.ZodObject<{
    id: z.ZodInt;
    name: z.ZodString;
    handle: z.ZodString;
    subTitle: z.ZodString;
    town: z.ZodNullable<z.ZodString>;
    backgroundImageUrl: z.ZodNullable<z.ZodString>;
    isVerified: z.ZodBoolean;
    socialFollowing: z.ZodNullable<z.ZodInt>;
    rating: z.ZodNullable<z.ZodObject<{
        average: z.ZodNumber;
        count: z.ZodInt;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare function Card({ as: Tag, title, description, actions, tone, className, children, ...rest }: CardProps): JSX.Element;

declare type CardPayment = z.output<typeof cardPayment>;

declare const cardPayment: z.ZodObject<{
    state: z.ZodEnum<{
        paid: "paid";
        notDue: "notDue";
        due: "due";
        overdue: "overdue";
        refunding: "refunding";
        nothingOwed: "nothingOwed";
        frozen: "frozen";
    }>;
    pricePence: z.ZodInt;
    paidPence: z.ZodInt;
    dueAt: z.ZodISODateTime;
    isSettled: z.ZodBoolean;
    chargePence: z.ZodInt;
    payKey: z.ZodNullable<z.ZodString>;
    heldPence: z.ZodNullable<z.ZodInt>;
    canCancel: z.ZodBoolean;
    movements: z.ZodArray<z.ZodObject<{
        id: z.ZodInt;
        kind: z.ZodEnum<{
            payment: "payment";
            chargeback: "chargeback";
            refundFailed: "refundFailed";
            refund: "refund";
            refundByHand: "refundByHand";
            chargebackWon: "chargebackWon";
            transfer: "transfer";
            reversal: "reversal";
            siteFee: "siteFee";
            siteFeeReturned: "siteFeeReturned";
        }>;
        payee: z.ZodNullable<z.ZodEnum<{
            player: "player";
            club: "club";
        }>>;
        pence: z.ZodInt;
        createdAt: z.ZodISODateTime;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const cardPaymentCalls: any;

declare interface CardProps extends HTMLAttributes<HTMLElement> {
    as?: 'section' | 'article' | 'div' | 'li';
    title?: string;
    description?: ReactNode;
    actions?: ReactNode;
    tone?: 'danger';
}

declare type Career = (typeof CAREERS)[number];

declare const CAREER_LABELS: Record<Career, string>;

declare const careerFields: z.ZodObject<{
    headline: z.ZodOptional<z.ZodPipe<z.ZodNullable<z.ZodString>, z.ZodTransform<string | null, string | null>>>;
    category: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
        mens: "mens";
        womens: "womens";
    }>>>;
    position: z.ZodOptional<z.ZodPipe<z.ZodNullable<z.ZodString>, z.ZodTransform<string | null, string | null>>>;
    careerRows: z.ZodOptional<z.ZodPipe<z.ZodArray<z.ZodObject<{
        club: z.ZodString;
        from: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        to: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    }, z.core.$strip>>, z.ZodTransform<{
        club: string;
        from: number | null;
        to: number | null;
    }[], {
        club: string;
        from: number | null;
        to: number | null;
    }[]>>>;
    honours: z.ZodOptional<z.ZodArray<z.ZodString>>;
    photos: z.ZodOptional<z.ZodArray<z.ZodObject<{
        fileId: z.ZodGUID;
        description: z.ZodDefault<z.ZodString>;
    }, z.core.$strip>>>;
}, z.core.$strip>;

declare type CareerRow = z.output<typeof careerRow>;

declare const careerRow: z.ZodObject<{
    club: z.ZodString;
    from: z.ZodNullable<z.ZodInt>;
    to: z.ZodNullable<z.ZodInt>;
}, z.core.$strip>;

declare const CAREERS: readonly ["current", "former"];

declare const CATEGORIES: readonly ["mens", "womens"];

declare type Category = (typeof CATEGORIES)[number];

declare const CATEGORY_LABELS: Record<Category, string>;

declare type Change = z.output<typeof change>;

declare const change: z.ZodObject<{
    app: z.ZodString;
    from: z.ZodNullable<z.ZodString>;
    to: z.ZodNullable<z.ZodString>;
    isCanary: z.ZodBoolean;
}, z.core.$strip>;

declare const changedHandle: z.ZodPipe<z.ZodString, z.ZodString>;

declare function Checkbox({ label, hint, error, className, ...rest }: CheckboxProps): JSX.Element;

declare function CheckboxField({ name, ...rest }: Bound<CheckboxProps>): JSX.Element;

declare interface CheckboxProps extends FieldNotes, ComponentProps<'input'> {
    label: ReactNode;
}

declare type Checklist = z.output<typeof checklist>;

declare const checklist: z.ZodObject<{
    isPublic: z.ZodBoolean;
    isPaused: z.ZodBoolean;
    isHidden: z.ZodBoolean;
    steps: z.ZodArray<z.ZodObject<{
        key: z.ZodString;
        label: z.ZodString;
        done: z.ZodBoolean;
        href: z.ZodString;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare function CheckoutResult(): "" | JSX.Element | null;

declare const choice: z.ZodObject<{
    slug: z.ZodString;
    name: z.ZodString;
}, z.core.$strip>;

declare function ChoiceCard({ label, description, className, ...rest }: ChoiceCardProps): JSX.Element;

declare interface ChoiceCardProps extends ComponentProps<'input'> {
    type: 'radio' | 'checkbox';
    label: ReactNode;
    description?: ReactNode;
}

declare const chosenMembers: z.ZodObject<{
    ids: z.ZodArray<z.ZodInt32>;
}, z.core.$strip>;

declare const CLIENT_VERSION_HEADER = "x-client-version";

declare const club: (guid: string) => string;

declare const CLUB_QUEUE: {
    readonly noun: "unverified club";
    readonly path: "/admin/moderation/clubs";
};

declare const CLUB_SIGNUP_STEPS: string[];

declare const clubCalls: any;

declare type ClubCard = z.output<typeof clubCard>;

declare const clubCard: z.ZodObject<{
    id: z.ZodInt;
    guid: z.ZodString;
    name: z.ZodString;
    logoUrl: z.ZodNullable<z.ZodString>;
    sport: z.ZodNullable<z.ZodObject<{
        slug: z.ZodString;
        name: z.ZodString;
    }, z.core.$strip>>;
    town: z.ZodNullable<z.ZodString>;
    players: z.ZodInt;
    isFictional: z.ZodBoolean;
}, z.core.$strip>;

declare type ClubDetails = z.output<typeof clubDetails>;

declare const clubDetails: z.ZodObject<{
    name: z.ZodString;
    sport: z.ZodString;
    town: z.ZodString;
    story: z.ZodString;
}, z.core.$strip>;

declare type ClubOffer = z.output<typeof clubOffer>;

declare const clubOffer: z.ZodObject<{
    guid: z.ZodString;
    name: z.ZodString;
    town: z.ZodNullable<z.ZodString>;
    option: z.ZodLiteral<2 | 3 | 1>;
    isVerified: z.ZodOptional<z.ZodBoolean>;
    plan: z.ZodOptional<z.ZodObject<{
        annualPricePence: z.ZodInt;
        trialDays: z.ZodInt;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const clubSetup = "/club-setup";

declare function clubSharePence(feePence: number, option: PartnershipOption): number;

declare const clubSignup: z.ZodObject<{
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    firstName: z.ZodString;
    lastName: z.ZodString;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    handle: z.ZodString;
    dateOfBirth: z.ZodString;
    tenantAccountType: z.ZodLiteral<1>;
    companyName: z.ZodString;
}, z.core.$strip>;

declare const clubSignup_2 = "/signup-charity";

declare function ClubTerms({ club, isNewcomer }: {
    club: ClubOffer;
    isNewcomer?: boolean;
}): JSX.Element;

declare function Cluster({ className, ...rest }: LayoutProps): JSX.Element;

declare const CODE_LENGTH = 6;

declare const CODE_REFUSALS: {
    readonly invalid: "Invalid or expired verification code.";
    readonly tooManyTries: "Too many failed attempts. Please request a new verification code.";
};

declare interface Column<Row> {
    header: string;
    cell: (row: Row) => ReactNode;
    align?: 'end';
}

declare const companyNumber: (label: string, hint?: string) => SettingField;

declare const companySignup: z.ZodObject<{
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    firstName: z.ZodString;
    lastName: z.ZodString;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    tenantAccountType: z.ZodLiteral<3>;
    companyName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    isAdult: z.ZodBoolean;
}, z.core.$strip>;

declare const complaint: z.ZodObject<{
    reason: z.ZodEnum<{
        impersonation: "impersonation";
        misleading: "misleading";
        offensive: "offensive";
        spam: "spam";
        other: "other";
    }>;
    details: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
}, z.core.$strip>;

declare const CONFIGURATION: {
    siteName: string;
    apiBaseUrl: string;
    appClientVersion: string;
    reactAppVersion: string;
    minimumPasswordLength: number;
    defaultFromEmailAddress: string;
    supportUrl: string;
    supportEmailAddress: string;
    contactUrl: string;
    termsUrl: string;
    privacyPolicyUrl: string;
    userInvitationExpiryLengthInDays: number;
    mediaServerBaseUrl: string;
    mediaServerClientKey: string;
    googleClientId: null;
    reCaptchaSiteKey: null;
    reCaptchaScriptUrl: null;
    googleTagManagerId: null;
    sessionRecordingAppId: null;
    tagManagerScriptUrl: string;
    sessionRecordingScriptUrl: string;
    privacyPolicyVersion: number;
    marketingFigures: {
        market: string;
        attendance: string;
        followers: string;
        time: string;
        network: string;
    };
};

declare type Configuration = CallOutput<'GET /configuration'> & {
    reactAppVersion: string;
};

declare const CONFIGURATION_LOAD: {
    readonly attempts: 3;
    readonly waitMs: 1000;
};

declare const configurationCalls: any;

declare function configure(overrides: any): void;

declare const confirmEmail: (key: string) => string;

declare function ConfirmLeaving({ when, message, }: ConfirmLeavingProps): ReactPortal | null;

declare interface ConfirmLeavingProps {
    when: boolean;
    message?: string;
}

declare const containerOf: ({ app, version }: AppVersion) => string;

declare interface Contract {
    summary: string;
    input: z.ZodType;
    output: z.ZodType;
    files?: true;
    creates?: 'record' | 'secret';
    invalidates?: readonly MethodAndPath[];
}

declare type Contracts = Record<MethodAndPath, Contract>;

export declare namespace contracts {
    export {
        CallInput,
        CallName,
        CallOutput,
        TenantStatus,
        SECOND,
        MINUTE,
        HOUR,
        DAY,
        TIME_ZONE,
        API_BASE_PATH,
        CLIENT_VERSION_HEADER,
        INVALIDATES_HEADER,
        IDEMPOTENCY_KEY_HEADER,
        KEY_SPENT_HTTP_STATUS,
        TOKEN_REFRESH_LEAD_MS,
        SUBSCRIPTION_CHECK_MS,
        CONFIGURATION_LOAD,
        DEFAULT_RATE_LIMIT_WAIT_MS,
        BOT_CHECK,
        OnboardingStep,
        MINIMUM_TOPICS,
        MINIMUM_AGE,
        PASSWORD_LENGTH,
        MAX_FIELD_LENGTH,
        MIN_LOGIN_EMAIL_LENGTH,
        HANDLE,
        DEFAULT_PHONE_COUNTRY,
        DEFAULT_PRIVACY_POLICY_VERSION,
        LIST_PAGE_SIZE,
        FEED_PAGE_SIZE,
        AVATAR_SIZE,
        CROP,
        LOGO_SIZE,
        COPY_FEEDBACK_MS,
        DOWNLOAD_CLEANUP_MS,
        MOBILE_MAX_WIDTH,
        HEADER_LOGO_HEIGHT,
        HERO_WORD,
        PARTNERSHIP_OPTIONS,
        HISTORY_MOVE_EVENT,
        ResponseStatus,
        TenantType,
        UserRole,
        USER_ROLE_LABELS,
        InvitationStatus,
        AvatarType,
        LoginProvider,
        formatDate,
        formatEventDay,
        formatDateTime,
        formatPence,
        formatPenceInFull,
        formatAmount,
        formatAmountForInput,
        formatInvoiceTotal,
        formatCount,
        fullYear,
        Reply,
        REQUEST_FAILED,
        LAYOUTS,
        Layout,
        ACCESS_RULES,
        AccessRule,
        MENUS,
        Menu,
        MenuEntry,
        AccessRules,
        FirstCall,
        RouteRules,
        isSubscriptionExpired,
        TenantMembership,
        UserClaims,
        TokenClaims
    }
}

export declare namespace contracts__all_calls {
    export {
        calls
    }
}

export declare namespace contracts__audit__calls {
    export {
        auditCalls
    }
}

export declare namespace contracts__auth__account_exists {
    export {
        ACCOUNT_EXISTS
    }
}

export declare namespace contracts__auth__calls {
    export {
        authCalls
    }
}

export declare namespace contracts__auth__club_signup_steps {
    export {
        CLUB_SIGNUP_STEPS
    }
}

export declare namespace contracts__auth__credentials {
    export {
        signedIn,
        linkKey,
        reCaptchaToken,
        authCodeResponse,
        AuthCodeResponse
    }
}

export declare namespace contracts__auth__google_return_path {
    export {
        GOOGLE_RETURN_PATH
    }
}

export declare namespace contracts__auth__impersonation {
    export {
        impersonationForm
    }
}

export declare namespace contracts__auth__login {
    export {
        login,
        ACCOUNT_NOT_ACTIVATED
    }
}

export declare namespace contracts__auth__signup {
    export {
        signupWith,
        playerSignup,
        clubSignup,
        companySignup
    }
}

export declare namespace contracts__auth__two_step {
    export {
        twoStepCode,
        byTwoStepCode
    }
}

export declare namespace contracts__auth__two_step_calls {
    export {
        twoStepCalls
    }
}

export declare namespace contracts__auth__verification {
    export {
        CODE_LENGTH,
        CODE_REFUSALS,
        EMAIL_NOT_VERIFIED,
        addressToVerify,
        verificationCode
    }
}

export declare namespace contracts__billing__calls {
    export {
        billingCalls
    }
}

export declare namespace contracts__billing__subscription {
    export {
        subscription,
        Subscription_2 as Subscription,
        Standing
    }
}

export declare namespace contracts__booking_types__booking_type {
    export {
        bookingType
    }
}

export declare namespace contracts__booking_types__calls {
    export {
        bookingTypeCalls
    }
}

export declare namespace contracts__bookings__availability_form {
    export {
        bookingSettingsForm,
        blockedPeriodForm
    }
}

export declare namespace contracts__bookings__booking_rules {
    export {
        BOOKING_LIMITS,
        BOOKINGS_PAGE_SIZE,
        INBOX_VIEWS,
        InboxView
    }
}

export declare namespace contracts__bookings__calls {
    export {
        BOOKING_READS,
        bookingCalls
    }
}

export declare namespace contracts__bookings__cancellation {
    export {
        cancellationPolicy,
        CancellationPolicy,
        freeUntil,
        lateFeePence
    }
}

export declare namespace contracts__bookings__describe_event {
    export {
        describeEvent,
        EVENT_KINDS,
        EventKind,
        EVENT_DETAILS,
        EventDetail
    }
}

export declare namespace contracts__bookings__describe_extras {
    export {
        describePolicy,
        describeExtras,
        USAGE_NAMES,
        describeDeliverable,
        lineOf
    }
}

export declare namespace contracts__bookings__describe_owed {
    export {
        describeOwed,
        describeOutcome
    }
}

export declare namespace contracts__bookings__describe_terms {
    export {
        describeMoment,
        describePeriod,
        describeTerms,
        hoursOf,
        termsAsText
    }
}

export declare namespace contracts__bookings__enquiry {
    export {
        terms,
        Terms,
        Owed,
        Delivery,
        inboxRow,
        InboxRow,
        review,
        thread,
        Thread
    }
}

export declare namespace contracts__bookings__enquiry_form {
    export {
        enquiryForm,
        EnquiryForm,
        visitorDetails,
        visitorEnquiryForm
    }
}

export declare namespace contracts__bookings__enquiry_path {
    export {
        enquiryPath,
        ENQUIRY_PARAMETERS,
        EnquiryParameters,
        SHORTLIST_KEY
    }
}

export declare namespace contracts__bookings__extras {
    export {
        deliverable,
        Deliverable,
        usage,
        Usage,
        extras,
        Extras
    }
}

export declare namespace contracts__bookings__extras_form {
    export {
        readExtras,
        extrasForm,
        ExtrasForm
    }
}

export declare namespace contracts__bookings__job_forms {
    export {
        deliveryForm,
        dayDetailsForm
    }
}

export declare namespace contracts__bookings__london_time {
    export {
        inLondon,
        fromLondon,
        addMonths,
        addDays
    }
}

export declare namespace contracts__bookings__payment_forms {
    export {
        paymentDetailsForm,
        receiptForm
    }
}

export declare namespace contracts__bookings__rating {
    export {
        rating
    }
}

export declare namespace contracts__bookings__split_price {
    export {
        splitPrice,
        Price,
        Rates,
        vatOn,
        Split,
        priceWithVat
    }
}

export declare namespace contracts__bookings__statement {
    export {
        month,
        payee,
        Payee,
        Amounts,
        StatementLine,
        statement,
        Statement,
        debtToClub,
        DebtToClub
    }
}

export declare namespace contracts__bookings__terms_form {
    export {
        pounds,
        day,
        termsForm,
        TermsForm
    }
}

export declare namespace contracts__bookings__thread_forms {
    export {
        note,
        requiredText,
        NO_REASON,
        messageForm,
        reviewForm
    }
}

export declare namespace contracts__bookings__transitions {
    export {
        obstacleTo,
        STATUSES,
        Status,
        OPEN,
        AGREED,
        SIDES,
        Side,
        ACTORS,
        Actor,
        otherSide,
        Transition,
        Action,
        TRANSITIONS,
        ACTIONS,
        actionsFor
    }
}

export declare namespace contracts__calls {
    export {
        calls,
        CallName,
        CallInput,
        CallOutput
    }
}

export declare namespace contracts__clubs__calls {
    export {
        clubCalls
    }
}

export declare namespace contracts__clubs__club_details {
    export {
        clubDetails,
        ClubDetails
    }
}

export declare namespace contracts__clubs__offer {
    export {
        partnershipOption,
        clubOffer,
        ClubOffer
    }
}

export declare namespace contracts__clubs__partnership {
    export {
        offeredOption,
        formatShare,
        clubSharePence,
        seatPricePence,
        PartnershipOption,
        SQUAD_SHEET_LIMITS,
        GROUP_LIMITS,
        NO_NAME
    }
}

export declare namespace contracts__clubs__squad_calls {
    export {
        largeSquadCalls
    }
}

export declare namespace contracts__clubs__squad_member {
    export {
        squadMember,
        squadRequest,
        chosenMembers
    }
}

export declare namespace contracts__clubs__squad_player {
    export {
        squadPlayer,
        SquadPlayer,
        groupName,
        groupedPlayer,
        GroupedPlayer,
        sheetRow,
        SheetRow
    }
}

export declare namespace contracts__configuration__calls {
    export {
        configurationCalls
    }
}

export declare namespace contracts__constants {
    export {
        SECOND,
        MINUTE,
        HOUR,
        DAY,
        TIME_ZONE,
        API_BASE_PATH,
        CLIENT_VERSION_HEADER,
        INVALIDATES_HEADER,
        IDEMPOTENCY_KEY_HEADER,
        KEY_SPENT_HTTP_STATUS,
        TOKEN_REFRESH_LEAD_MS,
        SUBSCRIPTION_CHECK_MS,
        CONFIGURATION_LOAD,
        DEFAULT_RATE_LIMIT_WAIT_MS,
        BOT_CHECK,
        OnboardingStep,
        MINIMUM_TOPICS,
        MINIMUM_AGE,
        PASSWORD_LENGTH,
        MAX_FIELD_LENGTH,
        MIN_LOGIN_EMAIL_LENGTH,
        HANDLE,
        DEFAULT_PHONE_COUNTRY,
        DEFAULT_PRIVACY_POLICY_VERSION,
        LIST_PAGE_SIZE,
        FEED_PAGE_SIZE,
        AVATAR_SIZE,
        CROP,
        LOGO_SIZE,
        COPY_FEEDBACK_MS,
        DOWNLOAD_CLEANUP_MS,
        MOBILE_MAX_WIDTH,
        HEADER_LOGO_HEIGHT,
        HERO_WORD,
        PARTNERSHIP_OPTIONS,
        HISTORY_MOVE_EVENT
    }
}

export declare namespace contracts__contract {
    export {
        Contract,
        Contracts
    }
}

export declare namespace contracts__dashboard__calls {
    export {
        DashboardTask,
        DashboardFigure,
        DashboardHighlight,
        dashboardCalls
    }
}

export declare namespace contracts__enumerations {
    export {
        ResponseStatus,
        TenantType,
        UserRole,
        USER_ROLE_LABELS,
        InvitationStatus,
        AvatarType,
        LoginProvider
    }
}

export declare namespace contracts__field_decoder {
    export {
        fieldDecoder
    }
}

export declare namespace contracts__fields__agreements {
    export {
        ticked,
        agreements
    }
}

export declare namespace contracts__fields__date_of_birth {
    export {
        isOldEnough,
        TOO_YOUNG,
        dateOfBirth,
        adultDateOfBirth
    }
}

export declare namespace contracts__fields__day_range {
    export {
        rangeEnd,
        runsForwards
    }
}

export declare namespace contracts__fields__email {
    export {
        emailAddress,
        tidyEmail,
        email
    }
}

export declare namespace contracts__fields__handle {
    export {
        isWellFormedHandle,
        HANDLE_NOT_AVAILABLE,
        HANDLE_RULE,
        tidyHandle,
        handle
    }
}

export declare namespace contracts__fields__id {
    export {
        id,
        byId,
        byGuid
    }
}

export declare namespace contracts__fields__invisible_marks {
    export {
        visibleText,
        visibleWords
    }
}

export declare namespace contracts__fields__name {
    export {
        singleLine,
        requiredLine,
        firstName,
        lastName
    }
}

export declare namespace contracts__fields__password {
    export {
        passwordChecklist,
        newPassword,
        passwordConfirmation,
        INVALID_PASSWORD,
        PASSWORDS_MUST_MATCH
    }
}

export declare namespace contracts__fields__phone {
    export {
        toE164,
        phone,
        optionalPhone
    }
}

export declare namespace contracts__fields__seen_revision {
    export {
        revision
    }
}

export declare namespace contracts__fields__vat_number {
    export {
        tidyVatNumber,
        isUkVatNumber
    }
}

export declare namespace contracts__flags__calls {
    export {
        flagCalls
    }
}

export declare namespace contracts__flags__describe_flag {
    export {
        describeFlagAudience,
        describeWithoutFlag
    }
}

export declare namespace contracts__flags__flag {
    export {
        MAX_FLAG_ORGANISATIONS,
        flagPercent,
        flag,
        Flag,
        flagValues
    }
}

export declare namespace contracts__formats {
    export {
        formatDate,
        formatEventDay,
        formatDateTime,
        formatPence,
        formatPenceInFull,
        formatAmount,
        formatAmountForInput,
        formatInvoiceTotal,
        formatCount,
        fullYear
    }
}

export declare namespace contracts__health__browser_error {
    export {
        errorReport,
        errorGroup,
        BuiltFrame,
        ErrorReport,
        ErrorGroup
    }
}

export declare namespace contracts__health__calls {
    export {
        healthCalls
    }
}

export declare namespace contracts__health__describe_error {
    export {
        describeSightings,
        SET_APART_REASONS,
        describeWhenSeen,
        mainFrame,
        placeOf
    }
}

export declare namespace contracts__health__redact {
    export {
        ERROR_LIMITS,
        PRIVATE_TEXT,
        redact
    }
}

export declare namespace contracts__health__vitals {
    export {
        GOOD_VITALS,
        Vital,
        VITALS,
        Measurements,
        FROZEN_MS,
        SLOW_PAINT_MS,
        isSlow,
        formatVital
    }
}

export declare namespace contracts__index {
    export {
        CallInput,
        CallName,
        CallOutput,
        TenantStatus,
        SECOND,
        MINUTE,
        HOUR,
        DAY,
        TIME_ZONE,
        API_BASE_PATH,
        CLIENT_VERSION_HEADER,
        INVALIDATES_HEADER,
        IDEMPOTENCY_KEY_HEADER,
        KEY_SPENT_HTTP_STATUS,
        TOKEN_REFRESH_LEAD_MS,
        SUBSCRIPTION_CHECK_MS,
        CONFIGURATION_LOAD,
        DEFAULT_RATE_LIMIT_WAIT_MS,
        BOT_CHECK,
        OnboardingStep,
        MINIMUM_TOPICS,
        MINIMUM_AGE,
        PASSWORD_LENGTH,
        MAX_FIELD_LENGTH,
        MIN_LOGIN_EMAIL_LENGTH,
        HANDLE,
        DEFAULT_PHONE_COUNTRY,
        DEFAULT_PRIVACY_POLICY_VERSION,
        LIST_PAGE_SIZE,
        FEED_PAGE_SIZE,
        AVATAR_SIZE,
        CROP,
        LOGO_SIZE,
        COPY_FEEDBACK_MS,
        DOWNLOAD_CLEANUP_MS,
        MOBILE_MAX_WIDTH,
        HEADER_LOGO_HEIGHT,
        HERO_WORD,
        PARTNERSHIP_OPTIONS,
        HISTORY_MOVE_EVENT,
        ResponseStatus,
        TenantType,
        UserRole,
        USER_ROLE_LABELS,
        InvitationStatus,
        AvatarType,
        LoginProvider,
        formatDate,
        formatEventDay,
        formatDateTime,
        formatPence,
        formatPenceInFull,
        formatAmount,
        formatAmountForInput,
        formatInvoiceTotal,
        formatCount,
        fullYear,
        Reply,
        REQUEST_FAILED,
        LAYOUTS,
        Layout,
        ACCESS_RULES,
        AccessRule,
        MENUS,
        Menu,
        MenuEntry,
        AccessRules,
        FirstCall,
        RouteRules,
        isSubscriptionExpired,
        TenantMembership,
        UserClaims,
        TokenClaims
    }
}

export declare namespace contracts__invitations__acceptance {
    export {
        acceptance,
        Acceptance
    }
}

export declare namespace contracts__invitations__already_answered {
    export {
        alreadyAnswered
    }
}

export declare namespace contracts__invitations__calls {
    export {
        invitationCalls
    }
}

export declare namespace contracts__invitations__invitation {
    export {
        invitation,
        Invitation,
        receivedInvitation,
        ReceivedInvitation
    }
}

export declare namespace contracts__invitations__invitation_details {
    export {
        invitationMessage,
        invitationDetails
    }
}

export declare namespace contracts__invoices__calls {
    export {
        invoiceCalls
    }
}

export declare namespace contracts__invoices__describe_invoice {
    export {
        describeInvoice,
        countCancelled,
        INVOICE_TITLES,
        grossOf,
        InvoiceWording
    }
}

export declare namespace contracts__invoices__invoice {
    export {
        Seller,
        Buyer,
        invoice,
        Invoice,
        bookingInvoices,
        BookingInvoices
    }
}

export declare namespace contracts__invoices__invoice_forms {
    export {
        invoiceDetailsForm,
        orderNumberForm
    }
}

export declare namespace contracts__invoices__tax {
    export {
        taxYearOf,
        SELLERS_PAGE_SIZE,
        year,
        takings,
        Takings,
        taxYearDays
    }
}

export declare namespace contracts__launch__calls {
    export {
        LaunchStep,
        launchCalls
    }
}

export declare namespace contracts__list_request {
    export {
        listOf,
        listRequest,
        ListRequest
    }
}

export declare namespace contracts__mail__calls {
    export {
        mailCalls
    }
}

export declare namespace contracts__mail__delivery_status {
    export {
        DELIVERY_STATUSES,
        DeliveryStatus
    }
}

export declare namespace contracts__mail__mail_kinds {
    export {
        OPTIONAL_MAIL_KINDS,
        OptionalMailKind,
        MAIL_KINDS,
        MailKind
    }
}

export declare namespace contracts__mail__wording {
    export {
        wording,
        Wording,
        WORDING_LABELS
    }
}

export declare namespace contracts__media__calls {
    export {
        ValidationPreset,
        mediaCalls
    }
}

export declare namespace contracts__media__presets {
    export {
        MediaPreset,
        MAX_UPLOAD_MB,
        MEDIA_KEY_HEADER
    }
}

export declare namespace contracts__moderation__calls {
    export {
        moderationCalls
    }
}

export declare namespace contracts__moderation__complaint {
    export {
        complaint,
        madeReport
    }
}

export declare namespace contracts__moderation__moderation_reads {
    export {
        MODERATION_READS
    }
}

export declare namespace contracts__moderation__moderation_rules {
    export {
        REPORTABLE,
        Reportable,
        MAX_REPORT_LENGTH,
        REPORT_REASONS,
        ReportReason,
        MODERATION_PAGE_SIZE,
        QUEUES,
        Queue,
        CLUB_QUEUE,
        REQUEST_QUEUE,
        HIDING_WARNING,
        PROFILE_STANDINGS
    }
}

export declare namespace contracts__oldest_browsers {
    export {
        OLDEST_BROWSERS
    }
}

export declare namespace contracts__paths {
    export {
        logout,
        home,
        feed,
        findTalent,
        talentInSport,
        talentInTown,
        athlete,
        club,
        support,
        terms_2 as terms,
        privacy,
        login_2 as login,
        accountLogin,
        secondStep,
        googleReturn,
        signup,
        clubSignup_2 as clubSignup,
        businessSignup,
        buyerSignup,
        activation,
        confirmEmail,
        forgottenPassword,
        resetPassword,
        onboarding,
        clubSetup,
        partnership,
        dashboard,
        personalDetails,
        twoStepSettings,
        profile,
        profileEditor,
        profileAnalytics,
        myClub,
        organisation,
        payments,
        dataPrivacy,
        unsubscribe,
        users,
        invitation_2 as invitation,
        squad_2 as squad,
        squadBookings,
        joinClub,
        joinSquad,
        newEnquiry,
        enquiries,
        enquiry,
        availability,
        earnings,
        payouts,
        payLink,
        newRequest,
        requests,
        request,
        squadRequests,
        squadRequest_2 as squadRequest,
        opportunities,
        opportunity,
        quote,
        sharedQuote,
        admin,
        adminPerson,
        adminModeration,
        adminDisputes,
        adminRequests,
        adminPayments,
        adminReleases,
        adminAppHealth
    }
}

export declare namespace contracts__payment_problems__calls {
    export {
        paymentProblemCalls
    }
}

export declare namespace contracts__payment_problems__payment_problem {
    export {
        problemKind,
        ProblemKind,
        remedy,
        Remedy,
        paymentProblem,
        PaymentProblem
    }
}

export declare namespace contracts__payout_accounts__calls {
    export {
        payoutAccountCalls
    }
}

export declare namespace contracts__payout_accounts__payout_account {
    export {
        payoutState,
        PayoutState,
        payoutAccount,
        PayoutAccount,
        payoutLine
    }
}

export declare namespace contracts__payouts__calls {
    export {
        cardPaymentCalls
    }
}

export declare namespace contracts__payouts__card_payment {
    export {
        MOVEMENT_KINDS,
        MovementKind,
        Bill,
        cardPayment,
        CardPayment,
        payLink_2 as payLink,
        PayLink
    }
}

export declare namespace contracts__places__calls {
    export {
        placeCalls
    }
}

export declare namespace contracts__places__place_limits {
    export {
        MAX_PLACE_LENGTH
    }
}

export declare namespace contracts__posts__calls {
    export {
        postCalls
    }
}

export declare namespace contracts__posts__post_rules {
    export {
        mayPost,
        POST_LIMITS,
        REACTIONS,
        Reaction
    }
}

export declare namespace contracts__posts__post_text {
    export {
        splitText,
        normaliseHashtag,
        hashtagsIn,
        toWebAddress,
        TextPart
    }
}

export declare namespace contracts__privacy__calls {
    export {
        privacyCalls
    }
}

export declare namespace contracts__push__calls {
    export {
        pushCalls
    }
}

export declare namespace contracts__push__notice {
    export {
        SERVICE_WORKER_PATH,
        Notice
    }
}

export declare namespace contracts__reference_lists__calls {
    export {
        referenceListCalls
    }
}

export declare namespace contracts__reference_lists__entries {
    export {
        listEntry,
        sport,
        country,
        currency
    }
}

export declare namespace contracts__reference_lists__list_path {
    export {
        ListPath
    }
}

export declare namespace contracts__reference_lists__reference_list_calls {
    export {
        referenceListCalls_2 as referenceListCalls
    }
}

export declare namespace contracts__releases__calls {
    export {
        releaseCalls
    }
}

export declare namespace contracts__releases__describe_change {
    export {
        describeChange,
        describeAudience,
        tenantsOf
    }
}

export declare namespace contracts__releases__describe_commit {
    export {
        describeCommit
    }
}

export declare namespace contracts__releases__fields_of {
    export {
        Field,
        fieldsOf
    }
}

export declare namespace contracts__releases__flag_name {
    export {
        flagName
    }
}

export declare namespace contracts__releases__flags {
    export {
        isSwitchedOn,
        isReachable,
        Flags,
        appOfFlag
    }
}

export declare namespace contracts__releases__leads_to {
    export {
        leadsTo
    }
}

export declare namespace contracts__releases__manifest {
    export {
        MANIFEST_FILE,
        MANIFEST_FORMAT,
        SERVER_BUNDLE_FILE,
        appName,
        appVersion,
        ManifestRoute,
        ManifestFill,
        manifest,
        Manifest
    }
}

export declare namespace contracts__releases__release {
    export {
        liveSet,
        releaseAction,
        change,
        Canary,
        Slot,
        LiveSet,
        ReleaseAction,
        Change
    }
}

export declare namespace contracts__releases__release_map {
    export {
        SHELL,
        RELEASE_MAP_ID,
        SHELL_MOUNTED_EVENT,
        PREVIEW_PATH,
        SHELL_PATHS,
        FILE_HASHES,
        AppRelease,
        AppVersion,
        AppOutline,
        Preview,
        ReleaseMap,
        labelOf,
        versionsIn,
        isPreviewed,
        folderOf,
        containerOf,
        hasFiles,
        isStylesheet
    }
}

export declare namespace contracts__releases__routes_near {
    export {
        routesNear
    }
}

export declare namespace contracts__releases__source_commit {
    export {
        SOURCE_COMMIT_FILE,
        sourceCommit,
        SourceCommit
    }
}

export declare namespace contracts__rendering__address {
    export {
        normalAddress
    }
}

export declare namespace contracts__rendering__first_requests {
    export {
        requestOf,
        firstRequestsOf,
        USER_ID,
        FirstRequests
    }
}

export declare namespace contracts__rendering__head_start {
    export {
        HEAD_START,
        SESSION_STORAGE_KEY,
        SESSION_LOCK,
        STORAGE_SETTLES_MS,
        HeadStart,
        replyKey
    }
}

export declare namespace contracts__rendering__page_data {
    export {
        PAGE_DATA_ID,
        ROOT_ID,
        PublicReply,
        Part,
        Drawing,
        PageData
    }
}

export declare namespace contracts__rendering__server_entry {
    export {
        PageToDraw,
        DrawnPage,
        ServerEntry
    }
}

export declare namespace contracts__reply {
    export {
        Reply,
        REQUEST_FAILED
    }
}

export declare namespace contracts__reports__calls {
    export {
        Report_2 as Report,
        reportCalls
    }
}

export declare namespace contracts__reports__report_rules {
    export {
        REPORTS,
        ReportName,
        MAX_REPORT_DAYS,
        RANKING_ROWS,
        UNITS,
        Unit
    }
}

export declare namespace contracts__requests__calls {
    export {
        requestCalls
    }
}

export declare namespace contracts__requests__describe_job {
    export {
        describeJob,
        describeWhen
    }
}

export declare namespace contracts__requests__request {
    export {
        request_2 as request,
        JobRequest,
        requestRow,
        RequestRow,
        opportunity_2 as opportunity,
        Opportunity,
        candidate,
        offer,
        Offer,
        quote_2 as quote,
        Quote
    }
}

export declare namespace contracts__requests__request_days {
    export {
        firstAmong,
        describeDays,
        WEEKDAYS,
        Days,
        isAmong
    }
}

export declare namespace contracts__requests__request_form {
    export {
        requestForm,
        RequestForm,
        visitorRequestForm
    }
}

export declare namespace contracts__requests__request_path {
    export {
        requestPath,
        REQUEST_PARAMETERS,
        RequestParameters
    }
}

export declare namespace contracts__requests__request_rules {
    export {
        AUDIENCES,
        Audience_2 as Audience,
        REQUEST_STATUSES,
        RequestStatus,
        ENDINGS,
        REQUEST_LIMITS,
        REQUESTS_PAGE_SIZE,
        HOST_VIEWS,
        HostView
    }
}

export declare namespace contracts__route {
    export {
        LAYOUTS,
        Layout,
        ACCESS_RULES,
        AccessRule,
        MENUS,
        Menu,
        MenuEntry,
        AccessRules,
        FirstCall,
        RouteRules
    }
}

export declare namespace contracts__route_declaration {
    export {
        RouteDeclaration
    }
}

export declare namespace contracts__sandbox__factories {
    export {
        factoryInputs,
        Factory,
        FactoryInput,
        MadeAccount,
        FactoryOutputs
    }
}

export declare namespace contracts__services__calls {
    export {
        serviceCalls
    }
}

export declare namespace contracts__settings__booking_rules {
    export {
        BookingRules,
        bookingRulesOf,
        describeBookingRules
    }
}

export declare namespace contracts__settings__calls {
    export {
        settingsCalls
    }
}

export declare namespace contracts__settings__legal_text {
    export {
        describeOperator,
        fillLegalText
    }
}

export declare namespace contracts__settings__setting_fields {
    export {
        SettingValue,
        SettingField,
        LEGAL_VARIABLES,
        LEGAL_VARIABLE,
        line_2 as line,
        optionalLine,
        companyNumber,
        vatNumber,
        whole,
        pence,
        toggle,
        address,
        link,
        trackerId,
        legalText
    }
}

export declare namespace contracts__settings__site_settings {
    export {
        SITE_SETTINGS,
        SettingsSection,
        SiteSettingName,
        fieldsOf_2 as fieldsOf
    }
}

export declare namespace contracts__slots {
    export {
        SlotContexts,
        SlotName,
        FillRules,
        FillDeclaration,
        badgeSlotOf
    }
}

export declare namespace contracts__subscription_expiry {
    export {
        isSubscriptionExpired
    }
}

export declare namespace contracts__talent__athlete {
    export {
        choice,
        athleteCard,
        AthleteCard,
        searchRow,
        SearchRow,
        nearestSearch,
        NearestSearch,
        placeDetails,
        PlaceDetails,
        audience,
        CareerRow,
        profileDetails,
        AthleteProfile,
        checklist,
        Checklist,
        clubCard,
        ClubCard
    }
}

export declare namespace contracts__talent__calls {
    export {
        talentCalls
    }
}

export declare namespace contracts__talent__career_fields {
    export {
        careerFields
    }
}

export declare namespace contracts__talent__describe_figures {
    export {
        countOf,
        describeReach,
        reachChoices,
        describeDistance,
        formatFollowing,
        formatPrice
    }
}

export declare namespace contracts__talent__estimate {
    export {
        estimatePence,
        Rate
    }
}

export declare namespace contracts__talent__kit {
    export {
        kitOf
    }
}

export declare namespace contracts__talent__profile_form {
    export {
        profileForm,
        ProfileForm,
        profileSteps,
        ProfileStep
    }
}

export declare namespace contracts__talent__search_query {
    export {
        teamQuery,
        TeamQuery,
        searchQuery,
        SearchQuery
    }
}

export declare namespace contracts__talent__social_link {
    export {
        socialLink
    }
}

export declare namespace contracts__talent__sport_markings {
    export {
        markingsOf
    }
}

export declare namespace contracts__talent__sub_title {
    export {
        subTitleOf
    }
}

export declare namespace contracts__talent__talent_rules {
    export {
        CAREERS,
        Career,
        CAREER_LABELS,
        CATEGORIES,
        Category,
        CATEGORY_LABELS,
        SOCIAL_NETWORKS,
        SocialNetwork,
        SocialLinks,
        PROFILE_LIMITS,
        DEFAULT_TRAVEL_MILES,
        MILE_STEPS,
        SEARCH,
        SEARCH_SORTS,
        SearchSort,
        DIRECTORY,
        SQUAD_PAGE_SIZE
    }
}

export declare namespace contracts__talent__typed_fields {
    export {
        typedAmount,
        typedPounds,
        typedText
    }
}

export declare namespace contracts__talent__typed_numbers {
    export {
        parseAmount,
        parsePounds
    }
}

export declare namespace contracts__tenants__calls {
    export {
        tenantCalls
    }
}

export declare namespace contracts__tenants__hosted_tenant {
    export {
        hostedTenant,
        HostedTenant
    }
}

export declare namespace contracts__tenants__organisation_details {
    export {
        organisationDetails,
        newOrganisation
    }
}

export declare namespace contracts__tenants__rights_of {
    export {
        rightsOf
    }
}

export declare namespace contracts__tenants__tenant {
    export {
        tenant,
        Tenant
    }
}

export declare namespace contracts__tenants__tenant_status {
    export {
        tenantStatus,
        TenantStatus
    }
}

export declare namespace contracts__tenants__trial_extension {
    export {
        trialExtension
    }
}

export declare namespace contracts__token_claims {
    export {
        TenantMembership,
        UserClaims,
        TokenClaims
    }
}

export declare namespace contracts__users__calls {
    export {
        userCalls
    }
}

export declare namespace contracts__users__changed_handle {
    export {
        PROFILE_NAME_NOT_AVAILABLE,
        changedHandle
    }
}

export declare namespace contracts__users__host_calls {
    export {
        hostUserCalls
    }
}

export declare namespace contracts__users__member_details {
    export {
        userRole,
        memberDetails
    }
}

export declare namespace contracts__users__person {
    export {
        listedPerson,
        ListedPerson,
        person,
        Person
    }
}

export declare namespace contracts__users__personal_details {
    export {
        personalDetails_2 as personalDetails,
        needsDateOfBirth
    }
}

export declare namespace contracts__users__preferences {
    export {
        preferences
    }
}

export declare namespace contracts__users__user {
    export {
        avatar,
        tenantUser,
        member,
        user
    }
}

declare const COPY_FEEDBACK_MS: number;

declare function CopyButton({ text, children, ...rest }: ButtonProps & {
    text: string;
}): JSX.Element;

declare function countCancelled(issued: Pick<Invoice, 'kind' | 'feePence' | 'travelPence' | 'vatPence'>[]): number;

declare const countOf: (count: number, noun: string) => string;

declare const country: z.ZodObject<{
    name: z.ZodString;
    enabled: z.ZodDefault<z.ZodBoolean>;
    code: z.ZodString;
    phoneCode: z.ZodDefault<z.ZodString>;
}, z.core.$strip>;

declare const createDocumentStore: <State>(empty: State) => UseBoundStore<StoreApi<State>>;

declare const createQueryClient: () => QueryClient;

declare function Crest({ name, logoUrl, className }: CrestProps): JSX.Element;

declare interface CrestProps {
    name: string;
    logoUrl?: string | null;
    className?: string;
}

declare const CROP: {
    readonly aspect: 1;
    readonly minZoom: 1;
    readonly maxZoom: 3;
    readonly zoomStep: 0.1;
    readonly keyStep: 1;
};

declare const currency: z.ZodObject<{
    name: z.ZodString;
    enabled: z.ZodDefault<z.ZodBoolean>;
    code: z.ZodString;
    symbol: z.ZodDefault<z.ZodString>;
}, z.core.$strip>;

declare const currentSession: () => Session | null;

declare const dashboard = "/dashboard";

declare const dashboardCalls: any;

declare type DashboardFigure = z.output<typeof figure>;

declare type DashboardHighlight = z.output<typeof highlight>;

declare type DashboardTask = z.output<typeof task>;

declare const dataPrivacy = "/data-privacy";

declare function DateField({ name, label, hint, optional, className, ...rest }: TextFieldProps): JSX.Element;

declare const dateOfBirth: z.ZodString;

declare const DAY: number;

declare const day: z.ZodISODate;

declare const dayDetailsForm: z.ZodObject<{
    venue: z.ZodOptional<z.ZodPipe<z.ZodString, z.ZodString>>;
    phone: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;

declare interface Days {
    firstDay: string;
    lastDay: string;
    weekdays: number[];
}

declare type DebtToClub = z.output<typeof debtToClub>;

declare const debtToClub: z.ZodObject<{
    clubId: z.ZodInt;
    clubName: z.ZodString;
    paymentDetails: z.ZodNullable<z.ZodString>;
    shares: z.ZodArray<z.ZodObject<{
        guid: z.ZodString;
        reference: z.ZodString;
        pence: z.ZodInt;
        saidPaidAt: z.ZodNullable<z.ZodISODateTime>;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const DEFAULT_PHONE_COUNTRY = "GB";

declare const DEFAULT_PRIVACY_POLICY_VERSION = 1;

declare const DEFAULT_RATE_LIMIT_WAIT_MS: number;

declare const DEFAULT_TRAVEL_MILES = 50;

declare function defineService<const Calls extends ServiceContracts<Calls>>(app: string, calls: Calls): Service<Calls>;

declare function deletePending({ fileId }: Pick<PendingFile, 'fileId'>): Promise<void>;

declare type Deliverable = z.output<typeof deliverable>;

declare const deliverable: z.ZodObject<{
    what: z.ZodString;
    quantity: z.ZodInt;
    dueDate: z.ZodOptional<z.ZodISODate>;
}, z.core.$strip>;

declare type Delivery = z.output<typeof delivery>;

declare const delivery: z.ZodObject<{
    what: z.ZodString;
    links: z.ZodArray<z.ZodString>;
    doneAt: z.ZodISODateTime;
}, z.core.$strip>;

declare const DELIVERY_STATUSES: readonly ["queued", "sent", "failed", "refused"];

declare const deliveryForm: z.ZodObject<{
    links: z.ZodPipe<z.ZodDefault<z.ZodString>, z.ZodTransform<string[], string>>;
}, z.core.$strip>;

declare type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

declare function describeAudience({ percent, ...chosen }: Audience): string;

declare const describeBookingRules: (rules: BookingRules) => {
    requestLife: string;
    freeCancellation: string;
    lateCancellationShare: string;
    timeToConfirm: string;
    timeToPayDirectly: string;
    cardDueBefore: string;
    timeToPayByCard: string;
    siteFee: string;
    invoicesKept: string;
};

declare function describeChange({ app, from, to, isCanary }: Change): string;

declare function describeCommit({ commit, author, isClean }: Partial<SourceCommit>): string;

declare function describeDays(days: Days): string;

declare const describeDeliverable: ({ what, quantity, dueDate }: Deliverable) => string;

declare const describeDistance: (miles: number) => string;

declare function describeEvent(kind: EventKind | EventDetail, by: Actor, names: {
    buyer: string;
    player: string;
}): string;

declare function describeExtras(extras: Extras, earlier?: Extras): {
    label: string;
    value: string;
    was: string | undefined;
}[];

declare function describeFlagAudience({ percent, organisations }: Flag): string;

declare function describeInvoice(invoice: Issued): {
    title: string;
    facts: {
        label: string;
        value: string;
    }[];
    from: string[];
    to: string[];
    reason: string | null;
    items: {
        label: string;
        value: string;
    }[];
    subtotals: {
        label: string;
        value: string;
    }[];
    total: {
        label: string;
        value: string;
    };
    howToPay: string[];
};

declare function describeJob(job: Job): ({
    label: string;
    value: string;
    was: string | undefined;
} | {
    label: string;
    value: string;
})[];

declare function describeMoment(instant: string): string;

declare function describeOperator(settings: OperatorSettings): string;

declare function describeOutcome(owed: Owed, agreed: Owed, vatPercent?: number): string | undefined;

declare function describeOwed(owed: Owed, agreed: Owed, vatPercent?: number): string;

declare function describePeriod(period: Period): string;

declare function describePolicy(policy?: CancellationPolicy): string;

declare const describeReach: (miles: number) => string;

declare function describeSightings({ browsers, kind, routes }: ErrorGroup): string;

declare function describeTerms(terms: Terms, earlier?: Terms): {
    label: string;
    value: string;
    was: string | undefined;
}[];

declare const describeWhen: ({ time, hours, ...days }: Job) => string;

declare const describeWhenSeen: ({ firstSeenAt, lastSeenAt }: ErrorGroup) => string;

declare const describeWithoutFlag: (name: string) => string;

declare const deviceStorage: SafeStorage;

declare function Dialog({ onEscape, onBackdropClick, ...rest }: DialogProps): JSX.Element;

declare interface DialogProps extends Omit<ComponentProps<'dialog'>, 'open' | 'ref'> {
    onEscape: () => void;
    onBackdropClick?: () => void;
}

declare type DialogResult = 'cancel' | 'no' | 'yes' | 'ok';

declare const DIRECTORY: {
    readonly miles: 25;
    readonly fewestIndexed: 3;
};

declare function download<Name extends CallName>(name: Name, fileName: string, ...rest: CallArguments<Name>): Promise<void>;

declare const DOWNLOAD_CLEANUP_MS: number;

declare function DownloadButton({ save, ...rest }: ButtonProps & {
    save: () => Promise<void>;
}): JSX.Element;

declare interface Drawing {
    address: string;
    parts: Part[];
    styles: string[];
    queries: {
        key: readonly unknown[];
        data?: unknown;
        refusal?: PublicReply;
    }[];
}

declare interface DrawnPage {
    html: string;
    css: string;
    drawing: Drawing;
    requests: string[];
}

declare const earnings = "/earnings";

declare const email: z.ZodString;

declare const EMAIL_NOT_VERIFIED = "Please verify your email address.";

declare function emailAddress(required?: string, invalid?: string): z.ZodString;

declare function EmptyState({ title, icon: Icon, children, action }: EmptyStateProps): JSX.Element;

declare interface EmptyStateProps {
    title: string;
    icon?: LucideIcon;
    children?: ReactNode;
    action?: ReactNode;
}

declare function endImpersonation(): Promise<void>;

declare const ENDINGS: Record<Exclude<RequestStatus, 'Open'>, string>;

declare const enquiries = "/enquiries";

declare const enquiry: (guid: string) => string;

declare const ENQUIRY_PARAMETERS: readonly ["topic", "place", "date", "hours", "sport", "career", "interest", "miles", "budget", "time"];

declare type EnquiryForm = z.output<typeof enquiryForm>;

declare const enquiryForm: z.ZodObject<{
    cancellation: z.ZodOptional<z.ZodObject<{
        freeDays: z.ZodInt;
        lateFeePercent: z.ZodInt;
    }, z.core.$strip>>;
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        dueDate: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodLiteral<"">, z.ZodISODate]>>>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodDiscriminatedUnion<[z.ZodObject<{
        scope: z.ZodLiteral<"none">;
    }, z.core.$strip>, z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    }, z.core.$strip>], "scope">>;
    date: z.ZodISODate;
    time: z.ZodISOTime;
    hours: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    place: z.ZodString;
    fee: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    travel: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    key: z.ZodString;
    players: z.ZodArray<z.ZodString>;
    wanted: z.ZodDefault<z.ZodInt>;
    topicId: z.ZodInt32;
    brief: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodString>;
}, z.core.$strip>;

declare type EnquiryParameters = Partial<Record<(typeof ENQUIRY_PARAMETERS)[number], string | null>>;

declare function enquiryPath(players: string[], known?: EnquiryParameters): string;

declare const ERROR_LIMITS: {
    messageLength: number;
    frames: number;
    perBrowser: number;
};

declare function errorAlert(error: unknown, fallback: string, title?: string): AlertMessage | undefined;

declare type ErrorGroup = z.output<typeof errorGroup>;

declare const errorGroup: z.ZodObject<{
    kind: z.ZodEnum<{
        promise: "promise";
        render: "render";
        handler: "handler";
        load: "load";
    }>;
    setApart: z.ZodOptional<z.ZodEnum<{
        offline: "offline";
        extension: "extension";
        "other-origin": "other-origin";
        "no-stack": "no-stack";
    }>>;
    routes: z.ZodArray<z.ZodString>;
    browsers: z.ZodInt;
    firstSeenAt: z.ZodISODateTime;
    lastSeenAt: z.ZodISODateTime;
    frames: z.ZodArray<z.ZodObject<{
        file: z.ZodString;
        line: z.ZodInt;
        column: z.ZodInt;
        context: z.ZodArray<z.ZodObject<{
            line: z.ZodInt;
            text: z.ZodString;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    commit: z.ZodOptional<z.ZodString>;
    author: z.ZodOptional<z.ZodString>;
    isClean: z.ZodOptional<z.ZodBoolean>;
    id: z.ZodString;
    message: z.ZodString;
    version: z.ZodString;
}, z.core.$strip>;

declare type ErrorReport = z.output<typeof errorReport>;

declare const errorReport: z.ZodObject<{
    app: z.ZodString;
    version: z.ZodString;
    kind: z.ZodEnum<{
        promise: "promise";
        render: "render";
        handler: "handler";
        load: "load";
    }>;
    setApart: z.ZodOptional<z.ZodEnum<{
        offline: "offline";
        extension: "extension";
        "other-origin": "other-origin";
        "no-stack": "no-stack";
    }>>;
    message: z.ZodString;
    route: z.ZodOptional<z.ZodString>;
    frames: z.ZodArray<z.ZodObject<{
        app: z.ZodString;
        version: z.ZodString;
        file: z.ZodString;
        line: z.ZodInt;
        column: z.ZodInt;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare function estimatePence({ hourlyPence, minimumPence }: Rate, hours: number): number;

declare const EVENT_DETAILS: readonly ["request", "offer", "deliver", "undeliver", "dayDetails", "sayPaid", "notPaid"];

declare const EVENT_KINDS: readonly ["send", "message", "review", "paid", ...("accept" | "counter" | "decline" | "withdraw" | "expire" | "close" | "acceptChange" | "dropChange" | "proposeChange" | "complete" | "dispute" | "cancel" | "settleCompleted" | "settleCancelled")[]];

declare type EventDetail = (typeof EVENT_DETAILS)[number];

declare type EventKind = (typeof EVENT_KINDS)[number];

declare type Extras = z.output<typeof extras>;

declare const extras: z.ZodObject<{
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodInt;
        dueDate: z.ZodOptional<z.ZodISODate>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodInt;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare type ExtrasForm = z.output<typeof extrasForm>;

declare const extrasForm: z.ZodObject<{
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        dueDate: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodLiteral<"">, z.ZodISODate]>>>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodDiscriminatedUnion<[z.ZodObject<{
        scope: z.ZodLiteral<"none">;
    }, z.core.$strip>, z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    }, z.core.$strip>], "scope">>;
}, z.core.$strip>;

declare type Factory = keyof typeof factoryInputs;

declare type FactoryInput<Name extends Factory> = z.input<(typeof factoryInputs)[Name]>;

declare const factoryInputs: {
    player: z.ZodObject<{
        firstName: z.ZodOptional<z.ZodString>;
        lastName: z.ZodOptional<z.ZodString>;
        handle: z.ZodOptional<z.ZodString>;
        email: z.ZodOptional<z.ZodString>;
        profile: z.ZodOptional<z.ZodNullable<z.ZodCustom<Partial<{
            sport?: string | null | undefined;
            career?: "current" | "former" | undefined;
            team?: string | null | undefined;
            squadNumber?: string | number | null | undefined;
            story?: string | null | undefined;
            interests?: string[] | undefined;
            socialLinks?: {
                instagram?: string | null | undefined;
                x?: string | null | undefined;
                tiktok?: string | null | undefined;
                youtube?: string | null | undefined;
                linkedin?: string | null | undefined;
            } | undefined;
            socialFollowing?: string | number | null | undefined;
            town?: string | null | undefined;
            travelMiles?: string | number | null | undefined;
            rates?: {
                topicId: number;
                hourly?: string | number | null | undefined;
                minimum?: string | number | null | undefined;
            }[] | undefined;
            headline?: string | null | undefined;
            category?: "mens" | "womens" | null | undefined;
            position?: string | null | undefined;
            careerRows?: {
                club: string;
                from?: string | number | null | undefined;
                to?: string | number | null | undefined;
            }[] | undefined;
            honours?: string[] | undefined;
            photos?: {
                fileId: string;
                description?: string | undefined;
            }[] | undefined;
        }>, Partial<{
            sport?: string | null | undefined;
            career?: "current" | "former" | undefined;
            team?: string | null | undefined;
            squadNumber?: string | number | null | undefined;
            story?: string | null | undefined;
            interests?: string[] | undefined;
            socialLinks?: {
                instagram?: string | null | undefined;
                x?: string | null | undefined;
                tiktok?: string | null | undefined;
                youtube?: string | null | undefined;
                linkedin?: string | null | undefined;
            } | undefined;
            socialFollowing?: string | number | null | undefined;
            town?: string | null | undefined;
            travelMiles?: string | number | null | undefined;
            rates?: {
                topicId: number;
                hourly?: string | number | null | undefined;
                minimum?: string | number | null | undefined;
            }[] | undefined;
            headline?: string | null | undefined;
            category?: "mens" | "womens" | null | undefined;
            position?: string | null | undefined;
            careerRows?: {
                club: string;
                from?: string | number | null | undefined;
                to?: string | number | null | undefined;
            }[] | undefined;
            honours?: string[] | undefined;
            photos?: {
                fileId: string;
                description?: string | undefined;
            }[] | undefined;
        }>>>>;
        payouts: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>;
    business: z.ZodObject<{
        firstName: z.ZodOptional<z.ZodString>;
        lastName: z.ZodOptional<z.ZodString>;
        handle: z.ZodOptional<z.ZodString>;
        email: z.ZodOptional<z.ZodString>;
        name: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>;
    club: z.ZodObject<{
        firstName: z.ZodOptional<z.ZodString>;
        lastName: z.ZodOptional<z.ZodString>;
        handle: z.ZodOptional<z.ZodString>;
        email: z.ZodOptional<z.ZodString>;
        name: z.ZodOptional<z.ZodString>;
        isSetUp: z.ZodDefault<z.ZodBoolean>;
        option: z.ZodDefault<z.ZodLiteral<2 | 3 | 1>>;
        players: z.ZodDefault<z.ZodInt>;
        profile: z.ZodOptional<z.ZodCustom<Partial<{
            sport?: string | null | undefined;
            career?: "current" | "former" | undefined;
            team?: string | null | undefined;
            squadNumber?: string | number | null | undefined;
            story?: string | null | undefined;
            interests?: string[] | undefined;
            socialLinks?: {
                instagram?: string | null | undefined;
                x?: string | null | undefined;
                tiktok?: string | null | undefined;
                youtube?: string | null | undefined;
                linkedin?: string | null | undefined;
            } | undefined;
            socialFollowing?: string | number | null | undefined;
            town?: string | null | undefined;
            travelMiles?: string | number | null | undefined;
            rates?: {
                topicId: number;
                hourly?: string | number | null | undefined;
                minimum?: string | number | null | undefined;
            }[] | undefined;
            headline?: string | null | undefined;
            category?: "mens" | "womens" | null | undefined;
            position?: string | null | undefined;
            careerRows?: {
                club: string;
                from?: string | number | null | undefined;
                to?: string | number | null | undefined;
            }[] | undefined;
            honours?: string[] | undefined;
            photos?: {
                fileId: string;
                description?: string | undefined;
            }[] | undefined;
        }>, Partial<{
            sport?: string | null | undefined;
            career?: "current" | "former" | undefined;
            team?: string | null | undefined;
            squadNumber?: string | number | null | undefined;
            story?: string | null | undefined;
            interests?: string[] | undefined;
            socialLinks?: {
                instagram?: string | null | undefined;
                x?: string | null | undefined;
                tiktok?: string | null | undefined;
                youtube?: string | null | undefined;
                linkedin?: string | null | undefined;
            } | undefined;
            socialFollowing?: string | number | null | undefined;
            town?: string | null | undefined;
            travelMiles?: string | number | null | undefined;
            rates?: {
                topicId: number;
                hourly?: string | number | null | undefined;
                minimum?: string | number | null | undefined;
            }[] | undefined;
            headline?: string | null | undefined;
            category?: "mens" | "womens" | null | undefined;
            position?: string | null | undefined;
            careerRows?: {
                club: string;
                from?: string | number | null | undefined;
                to?: string | number | null | undefined;
            }[] | undefined;
            honours?: string[] | undefined;
            photos?: {
                fileId: string;
                description?: string | undefined;
            }[] | undefined;
        }>>>;
        payouts: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>;
    booking: z.ZodObject<{
        status: z.ZodDefault<z.ZodEnum<{
            Declined: "Declined";
            Expired: "Expired";
            Sent: "Sent";
            Countered: "Countered";
            Booked: "Booked";
            Disputed: "Disputed";
            Completed: "Completed";
            Withdrawn: "Withdrawn";
            Closed: "Closed";
            Cancelled: "Cancelled";
        }>>;
        player: z.ZodOptional<z.ZodObject<{
            email: z.ZodString;
        }, z.core.$strip>>;
        business: z.ZodOptional<z.ZodObject<{
            email: z.ZodString;
        }, z.core.$strip>>;
        inDays: z.ZodOptional<z.ZodInt>;
        fee: z.ZodDefault<z.ZodNumber>;
        travel: z.ZodOptional<z.ZodNumber>;
        card: z.ZodOptional<z.ZodEnum<{
            paid: "paid";
            unpaid: "unpaid";
        }>>;
    }, z.core.$strict>;
};

declare interface FactoryOutputs {
    player: MadeAccount;
    business: MadeAccount;
    club: MadeAccount & {
        players: MadeAccount[];
    };
    booking: {
        guid: string;
        path: string;
        date: string;
        player: MadeAccount;
        business: MadeAccount;
    };
}

declare function fakeApi(answers: any): void;

declare function fakePictures(): any[];

declare const feed = "/feed";

declare const FEED_PAGE_SIZE = 20;

declare interface Field {
    kinds: string[];
    isRequired: boolean;
}

declare function Field_2({ label, optional, className, children, ...notes }: FieldProps & {
    children: ReactNode;
}): JSX.Element;

declare function fieldDecoder(input: z.ZodType): (fields: object) => {
    [k: string]: unknown;
};

declare interface FieldNotes {
    hint?: ReactNode;
    error?: string;
}

declare interface FieldProps extends FieldNotes {
    label: ReactNode;
    optional?: boolean;
    className?: string;
}

declare function FieldRow({ children }: {
    children: ReactNode;
}): JSX.Element;

declare function Fieldset({ label, optional, className, children, ...notes }: FieldProps & {
    children: ReactNode;
}): JSX.Element;

declare const fieldsOf: (schema: z.ZodType, io: "input" | "output") => Map<string, Field>;

declare const fieldsOf_2: (section: SettingsSection) => [SiteSettingName, SettingField][];

declare type Figure = Period_2 | 'LATE_CANCELLATION_PERCENT' | 'SITE_FEE_PERCENT' | 'INVOICE_YEARS';

declare const figure: z.ZodObject<{
    id: z.ZodString;
    label: z.ZodString;
    value: z.ZodNumber;
    format: z.ZodEnum<{
        count: "count";
        pence: "pence";
    }>;
    path: z.ZodOptional<z.ZodString>;
    order: z.ZodNumber;
}, z.core.$strip>;

declare const FILE_HASHES = "touchlineFileHashes";

declare function fill(values: any): Promise<void>;

declare type FillDeclaration = FillRules<SlotName> & {
    component: string;
};

declare function fillLegalText(source: string, settings: OperatorSettings & {
    SUPPORT_EMAIL: string;
}, rules?: BookingRules): string;

declare interface FillRules<Name extends string = string> extends AccessRules {
    slot: Name;
    order: number;
    minHeight?: number;
    serverRendered?: true;
}

declare const FillsContext: Context<(name: string, context: object) => ReactNode>;

declare type Filters = Record<string, string>;

declare const findTalent = "/find-talent";

declare function finishSignOut(): Promise<boolean>;

declare function firstAmong(days: Days, from?: string): string | undefined;

declare interface FirstCall<Name extends string = string> {
    call: Name;
    input?: Record<string, string | number | boolean>;
    when?: Record<string, string | null>;
    signedIn?: true;
}

declare const firstName: z.ZodString;

declare interface FirstRequests {
    visitor: string[];
    signedIn: string[];
}

declare function firstRequestsOf(route: Pick<RouteRules, 'access' | 'whenSignedIn' | 'firstCalls'> | undefined, params: Record<string, string | undefined>, query: URLSearchParams): FirstRequests;

declare type Flag = z.output<typeof flag>;

declare const flag: z.ZodObject<{
    name: z.ZodString;
    percent: z.ZodNumber;
    organisations: z.ZodArray<z.ZodObject<{
        id: z.ZodInt;
        name: z.ZodString;
    }, z.core.$strip>>;
    updatedAt: z.ZodISODateTime;
}, z.core.$strip>;

declare const flagCalls: any;

declare const flagName: z.ZodString;

declare const flagPercent: z.ZodNumber;

declare interface Flags {
    tenantId: number | null;
    values: Record<string, boolean>;
}

declare const flagValues: z.ZodObject<{
    tenantId: z.ZodNullable<z.ZodInt>;
    values: z.ZodRecord<z.ZodString, z.ZodBoolean>;
}, z.core.$strip>;

declare const folderOf: ({ app, version }: AppVersion) => string;

declare function forgetRememberedPath(): void;

declare const forgottenPassword = "/forgotten-password";

declare function Form<Input extends FieldValues, Output>({ form, onSubmit, className, ...rest }: FormProps<Input, Output>): JSX.Element;

declare function formatAmount(minorUnits: number): string;

declare function formatAmountForInput(pence: number): string;

declare function formatCount(count: number): string;

declare function formatDate(instant: Instant): string;

declare function formatDateTime(instant: Instant): string;

declare function formatEventDay(instant: Instant): string;

declare const formatFollowing: (count: number) => string;

declare function formatInvoiceTotal(minorUnits: number, currency: string): string;

declare function formatPence(pence: number): string;

declare function formatPenceInFull(pence: number): string;

declare const formatPrice: (pence: number, { vatPercent }?: {
    vatPercent?: number;
}) => string;

declare function formatShare(option: PartnershipOption): string;

declare const formatVital: (vital: Vital, value: number) => string;

declare interface FormProps<Input extends FieldValues, Output> extends Omit<ComponentProps<'form'>, 'onSubmit' | 'ref'> {
    form: UseFormReturn<Input, unknown, Output>;
    onSubmit: (values: Output) => unknown;
}

export declare namespace forms {
    export {
        AgreementFields,
        botCheckToken,
        loadBotCheck,
        DateField,
        CheckboxField,
        RadioField,
        SelectField,
        SwitchField,
        TextareaField,
        TextField,
        FieldRow,
        Form,
        GoogleButton,
        noteGoogleAnswer,
        deletePending,
        loadPreset,
        uploadPending,
        PendingFile,
        newPasswordSchema,
        NewPasswordFields,
        PasswordField,
        PhoneField,
        AvatarChooser,
        PictureChooser,
        beginSave,
        UnsavedEdits,
        useField,
        useGoogleSignIn,
        useZodForm,
        TownField
    }
}

declare const freeUntil: (startsAt: string, { freeDays }: CancellationPolicy) => Date;

declare function fromLondon(date: string, time: string): Date | undefined;

declare const FROZEN_MS: number;

declare function fullYear(twoDigits: number): number;

declare function getConfiguration(): Configuration;

declare const GOOD_VITALS: {
    lcp: number;
    inp: number;
    cls: number;
};

declare const GOOGLE_RETURN_PATH = "/auth/google";

declare function GoogleButton({ children, ...rest }: ButtonProps): JSX.Element;

declare const googleReturn = "/auth/google";

declare function Grid({ min, className, ...rest }: LayoutProps & {
    min?: number;
}): JSX.Element;

declare const grossOf: (amounts: Pick<Invoice, "feePence" | "travelPence" | "vatPence">) => number;

declare const GROUP_LIMITS: {
    readonly groups: 50;
    readonly nameLength: 40;
};

declare type GroupedPlayer = z.output<typeof groupedPlayer>;

declare const groupedPlayer: z.ZodObject<{
    firstName: z.ZodString;
    lastName: z.ZodString;
    email: z.ZodString;
    groups: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;

declare function GroupField({ label, groups, value, onChange }: GroupFieldProps): JSX.Element;

declare interface GroupFieldProps {
    label: string;
    groups: string[];
    value: string;
    onChange: (name: string) => void;
}

declare const groupName: z.ZodString;

declare const HANDLE: {
    readonly min: 4;
    readonly max: 20;
    readonly checkPauseMs: 400;
};

declare const handle: z.ZodString;

declare const HANDLE_NOT_AVAILABLE = "Profile name/handle not available";

declare const HANDLE_RULE: string;

declare const hasFiles: (app: AppOutline) => app is AppRelease;

declare function hashtagsIn(text: string): string[];

declare const HEAD_START = "touchlineHeadStart";

declare const HEADER_LOGO_HEIGHT = 40;

declare interface HeadStart<Control = unknown> {
    responses: Map<string, Promise<Response>>;
    edits: Map<Control, string | boolean>;
    presses: Set<Control>;
    release: () => void;
}

declare const healthCalls: any;

declare const HERO_WORD: {
    readonly prefix: "Com";
    readonly endings: readonly ["munity", "merce", "pete", "mit", "municate"];
    readonly intervalMs: number;
};

declare const HIDING_WARNING = "The profile and its posts leave public view, and the player is told by email. You can undo this under Profiles.";

declare const highlight: z.ZodObject<{
    path: z.ZodString;
    id: z.ZodString;
    description: z.ZodString;
    action: z.ZodString;
    label: z.ZodString;
    headline: z.ZodString;
}, z.core.$strip>;

declare const HISTORY_MOVE_EVENT = "touchline:history-move";

declare const home = "/";

declare const HOST_VIEWS: readonly ["unanswered", "reported", "open", "all"];

declare type HostedTenant = z.output<typeof hostedTenant>;

declare const hostedTenant: z.ZodObject<{
    id: z.ZodInt;
    guid: z.ZodGUID;
    tenantAccountType: z.ZodEnum<{
        readonly Unknown: 0;
        readonly Club: 1;
        readonly Individual: 2;
        readonly Company: 3;
    }>;
    name: z.ZodString;
    email: z.ZodNullable<z.ZodString>;
    contactName: z.ZodNullable<z.ZodString>;
    contactPhone: z.ZodNullable<z.ZodString>;
    companyNumber: z.ZodNullable<z.ZodString>;
    vatNumber: z.ZodNullable<z.ZodString>;
    website: z.ZodNullable<z.ZodString>;
    logoUrl: z.ZodNullable<z.ZodString>;
    publicProfilePath: z.ZodNullable<z.ZodString>;
    enabled: z.ZodBoolean;
    sendingEmailsEnabled: z.ZodBoolean;
    isTrialing: z.ZodBoolean;
    revision: z.ZodInt;
    createdAt: z.ZodISODateTime;
    owner: z.ZodNullable<z.ZodObject<{
        id: z.ZodInt;
        fullName: z.ZodString;
    }, z.core.$strip>>;
    memberCount: z.ZodInt;
    standing: z.ZodDiscriminatedUnion<[z.ZodObject<{
        state: z.ZodLiteral<"free">;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"paid-by-club">;
        clubName: z.ZodString;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"trial">;
        until: z.ZodISODateTime;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"active">;
        until: z.ZodISODateTime;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"ending">;
        until: z.ZodISODateTime;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"handing-over">;
        until: z.ZodISODateTime;
        clubName: z.ZodString;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"past-due">;
        until: z.ZodISODateTime;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"expired">;
    }, z.core.$strip>], "state">;
    paymentCustomerId: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;

declare const hostUserCalls: any;

declare type HostView = (typeof HOST_VIEWS)[number];

declare const HOUR: number;

declare const hoursOf: ({ startsAt, endsAt }: Period) => number;

declare function IconButton({ label, className, ...rest }: IconButtonProps): JSX.Element;

declare interface IconButtonProps extends Omit<ButtonProps, 'children' | 'busyText'> {
    icon: LucideIcon;
    label: string;
}

declare const id: z.ZodInt32;

declare const IDEMPOTENCY_KEY_HEADER = "idempotency-key";

declare function identityOf(session: Session | null): string;

declare const impersonationForm: z.ZodObject<{
    reason: z.ZodString;
}, z.core.$strip>;

declare const INBOX_VIEWS: readonly ["all", "waiting", "booked", "finished"];

declare type InboxRow = z.output<typeof inboxRow>;

declare const inboxRow: z.ZodObject<{
    guid: z.ZodString;
    status: z.ZodEnum<{
        Declined: "Declined";
        Expired: "Expired";
        Sent: "Sent";
        Countered: "Countered";
        Booked: "Booked";
        Disputed: "Disputed";
        Completed: "Completed";
        Withdrawn: "Withdrawn";
        Closed: "Closed";
        Cancelled: "Cancelled";
    }>;
    topic: z.ZodString;
    terms: z.ZodObject<{
        cancellation: z.ZodOptional<z.ZodObject<{
            freeDays: z.ZodInt;
            lateFeePercent: z.ZodInt;
        }, z.core.$strip>>;
        deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
            what: z.ZodString;
            quantity: z.ZodInt;
            dueDate: z.ZodOptional<z.ZodISODate>;
        }, z.core.$strip>>>;
        usage: z.ZodOptional<z.ZodObject<{
            scope: z.ZodEnum<{
                own: "own";
                paid: "paid";
            }>;
            months: z.ZodInt;
        }, z.core.$strip>>;
        startsAt: z.ZodISODateTime;
        endsAt: z.ZodISODateTime;
        place: z.ZodString;
        feePence: z.ZodInt;
        travelPence: z.ZodInt;
        vatPercent: z.ZodOptional<z.ZodInt>;
    }, z.core.$strip>;
    waitingFor: z.ZodNullable<z.ZodEnum<{
        buyer: "buyer";
        player: "player";
    }>>;
    updatedAt: z.ZodISODateTime;
    side: z.ZodEnum<{
        buyer: "buyer";
        player: "player";
    }>;
    otherName: z.ZodString;
    unread: z.ZodInt;
}, z.core.$strip>;

declare type InboxView = (typeof INBOX_VIEWS)[number];

declare function inheritRememberedPath(): void;

declare function inLondon(instant: Instant_2): {
    date: string;
    time: string;
};

declare type Input<Call> = z.input<Schema<Call, 'input'>>;

declare function Input_2({ before, after, className, ...rest }: InputProps): JSX.Element;

declare interface InputProps extends ComponentProps<'input'> {
    before?: ReactNode;
    after?: ReactNode;
}

declare const inputsOf: (name: any) => any[];

declare type Instant = Date | string | number;

declare type Instant_2 = Date | string | number;

declare const INVALID_PASSWORD = "Please enter a valid password.";

declare function invalidate(...names: CallName[]): Promise<void>;

declare const INVALIDATES_HEADER = "x-invalidates";

declare type Invitation = z.output<typeof invitation>;

declare const invitation: z.ZodObject<{
    guid: z.ZodGUID;
    firstName: z.ZodString;
    lastName: z.ZodString;
    email: z.ZodString;
    message: z.ZodNullable<z.ZodString>;
    userRole: z.ZodEnum<{
        readonly User: 0;
        readonly Administrator: 1;
    }>;
    canChangeEmailAddress: z.ZodBoolean;
    userInvitationStatus: z.ZodEnum<{
        readonly Pending: "Pending";
        readonly Accepted: "Accepted";
        readonly Declined: "Declined";
        readonly Expired: "Expired";
    }>;
    expiryDate: z.ZodISODateTime;
    accountName: z.ZodString;
    invitedByUserFullName: z.ZodNullable<z.ZodString>;
    invitedByUserEmail: z.ZodNullable<z.ZodString>;
    id: z.ZodInt;
    acceptedEmailAddress: z.ZodNullable<z.ZodString>;
    responseMessage: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;

declare const invitation_2: (key: string) => string;

declare const invitationCalls: any;

declare const invitationDetails: z.ZodObject<{
    firstName: z.ZodString;
    lastName: z.ZodString;
    email: z.ZodString;
    message: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    userRole: z.ZodEnum<{
        readonly User: 0;
        readonly Administrator: 1;
    }>;
    canChangeEmailAddress: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>;

declare const invitationMessage: z.ZodOptional<z.ZodNullable<z.ZodString>>;

declare const InvitationStatus: {
    readonly Pending: "Pending";
    readonly Accepted: "Accepted";
    readonly Declined: "Declined";
    readonly Expired: "Expired";
};

declare type InvitationStatus = ValueOf<typeof InvitationStatus>;

declare function InvitePlayers({ sheet: given, option, groups }?: InvitePlayersProps): JSX.Element;

declare interface InvitePlayersProps {
    sheet?: SquadSheet;
    option?: PartnershipOption;
    groups?: string[];
}

declare type Invoice = z.output<typeof invoice>;

declare const invoice: z.ZodObject<{
    guid: z.ZodString;
    kind: z.ZodEnum<{
        invoice: "invoice";
        creditNote: "creditNote";
    }>;
    number: z.ZodString;
    issuedAt: z.ZodISODateTime;
    dueAt: z.ZodNullable<z.ZodISODateTime>;
    seller: z.ZodNullable<z.ZodObject<{
        name: z.ZodString;
        address: z.ZodNullable<z.ZodString>;
        companyNumber: z.ZodNullable<z.ZodString>;
        vatNumber: z.ZodNullable<z.ZodString>;
        email: z.ZodString;
        paymentDetails: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>>;
    buyer: z.ZodNullable<z.ZodObject<{
        name: z.ZodString;
        address: z.ZodNullable<z.ZodString>;
        companyNumber: z.ZodNullable<z.ZodString>;
        vatNumber: z.ZodNullable<z.ZodString>;
        orderNumber: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>>;
    job: z.ZodObject<{
        reference: z.ZodString;
        topic: z.ZodString;
        startsAt: z.ZodISODateTime;
        place: z.ZodString;
        isPaidByCard: z.ZodBoolean;
    }, z.core.$strip>;
    reason: z.ZodNullable<z.ZodString>;
    feePence: z.ZodInt;
    travelPence: z.ZodInt;
    vatPercent: z.ZodInt;
    vatPence: z.ZodInt;
}, z.core.$strip>;

declare const INVOICE_TITLES: {
    readonly invoice: "Invoice";
    readonly creditNote: "Credit note";
};

declare const invoiceCalls: any;

declare const invoiceDetailsForm: z.ZodObject<{
    legalName: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    address: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodString>;
    vatNumber: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
}, z.core.$strip>;

declare type InvoiceWording = ReturnType<typeof describeInvoice>;

declare const isAmong: (day: string, { firstDay, lastDay, weekdays }: Days) => boolean;

declare const isFinal: (httpStatus: number) => boolean;

declare const isKeySpent: (error: unknown) => boolean;

declare function isOldEnough(born: string, now: Date): boolean;

declare const isPreviewed: (preview: Preview | undefined, app: string) => boolean;

declare function isReachable(flags: Flags | undefined, app: string, route: AccessRules): boolean;

declare const isRefreshDue: (session: Session) => boolean;

declare const isSlow: ({ lcp, inp, blocked }: Measurements) => boolean;

declare const isStylesheet: (file: string) => boolean;

declare function isSubscriptionExpired(subscription: Subscription, now: Date): boolean;

declare type Issued = Omit<Invoice, 'guid' | 'issuedAt' | 'dueAt'> & {
    issuedAt: Date | string;
    dueAt: Date | string | null;
};

declare function isSwitchedOn(flags: Flags | undefined, app: string, flag?: string): boolean;

declare const isUkVatNumber: (typed: string | null | undefined) => boolean;

declare function isWellFormedHandle(text: string): boolean;

declare type Job = Omit<JobRequest, 'createdAt' | 'expiresAt'>;

declare type JobRequest = z.output<typeof request_2>;

declare const joinClub: (key: string) => string;

declare const joinSquad: (key: string) => string;

declare const KEY_SPENT_HTTP_STATUS = 422;

declare function kitOf(id: number): {
    ground: "#0b5d3f" | "#14306b" | "#6b1330" | "#1d2422" | "#0d4f5c" | "#3d2168" | "#8c2f10";
    trim: "#13805a" | "#2455a4" | "#982446" | "#8a6a12" | "#14798a" | "#5f3a9c" | "#bb4d1c";
    pattern: "M0 10h80v13H0zM0 36h80v13H0zM0 62h80v13H0zM0 88h80v13H0z" | "M0 0h20l60 78v22H72L0 8z" | "M40 0h40v100H40z";
};

declare const labelOf: ({ app, version }: AppVersion) => string;

declare const largeSquadCalls: any;

declare const lastName: z.ZodString;

declare const lateFeePence: (feePence: number, { lateFeePercent }: CancellationPolicy) => number;

declare const launchCalls: any;

declare type LaunchStep = z.output<typeof step>;

declare type Layout = (typeof LAYOUTS)[number];

declare interface LayoutProps extends HTMLAttributes<HTMLElement> {
    as?: 'div' | 'section' | 'ul' | 'ol' | 'li';
    gap?: 4 | 8 | 12 | 16 | 24 | 32 | 48 | 64;
    align?: CSSProperties['alignItems'];
    justify?: CSSProperties['justifyContent'];
}

declare const LAYOUTS: readonly ["public", "minimal", "bare", "authenticated", "account", "admin"];

declare function leadsTo(link: string, routePath: string): boolean;

export declare namespace legal {
    export {
        LegalMarkdown
    }
}

declare const LEGAL_VARIABLE: RegExp;

declare const LEGAL_VARIABLES: readonly ["siteName", "supportEmail", "minimumAge", "operatorName", "operatorDetails", "requestLife", "freeCancellation", "lateCancellationShare", "timeToConfirm", "timeToPayDirectly", "cardDueBefore", "timeToPayByCard", "siteFee", "invoicesKept"];

declare function LegalMarkdown({ markdown }: {
    markdown: string;
}): JSX.Element;

declare const legalText: (label: string, hint?: string) => SettingField;

declare const line: z.ZodObject<{
    feePence: z.ZodInt;
    clubSharePence: z.ZodInt;
    netPence: z.ZodInt;
    travelPence: z.ZodInt;
    vatPence: z.ZodOptional<z.ZodInt>;
    siteFeePence: z.ZodOptional<z.ZodInt>;
    outstandingPence: z.ZodInt;
    guid: z.ZodString;
    reference: z.ZodString;
    completedAt: z.ZodISODateTime;
    topic: z.ZodString;
    payer: z.ZodString;
    isClubPaid: z.ZodBoolean;
    isPaidByCard: z.ZodOptional<z.ZodBoolean>;
    isCancelled: z.ZodOptional<z.ZodBoolean>;
    saidPaidAt: z.ZodOptional<z.ZodNullable<z.ZodISODateTime>>;
}, z.core.$strip>;

declare const line_2: (max: number) => (label: string, hint?: string) => SettingField;

declare const lineOf: (label: string, value: string, was: string) => {
    label: string;
    value: string;
    was: string | undefined;
};

declare const link: (label: string, hint?: string) => SettingField;

declare const linkKey: z.ZodString;

declare const LIST_PAGE_SIZE = 999;

declare type ListedPerson = z.output<typeof listedPerson>;

declare const listedPerson: z.ZodObject<{
    avatarUrl: z.ZodNullable<z.ZodString>;
    avatarType: z.ZodEnum<{
        readonly Initials: "Initials";
        readonly Gravatar: "Gravatar";
        readonly Stored: "Stored";
        readonly Url: "Url";
    }>;
    avatarColor: z.ZodString;
    avatarBGColor: z.ZodString;
    id: z.ZodInt;
    guid: z.ZodGUID;
    firstName: z.ZodString;
    lastName: z.ZodString;
    fullName: z.ZodString;
    handle: z.ZodNullable<z.ZodString>;
    email: z.ZodString;
    accountStatus: z.ZodString;
    tenantUsers: z.ZodArray<z.ZodObject<{
        tenantId: z.ZodInt;
        userRole: z.ZodEnum<{
            readonly User: 0;
            readonly Administrator: 1;
        }>;
        loginEnabled: z.ZodBoolean;
        owner: z.ZodBoolean;
        lastLoginDate: z.ZodNullable<z.ZodISODateTime>;
    }, z.core.$strip>>;
    enabled: z.ZodBoolean;
    isHost: z.ZodBoolean;
    createdAt: z.ZodISODateTime;
    lastLoginDate: z.ZodNullable<z.ZodISODateTime>;
}, z.core.$strip>;

declare const listEntry: z.ZodObject<{
    name: z.ZodString;
    enabled: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>;

declare function listOf<Row extends z.ZodType>(row: Row): z.ZodObject<{
    list: z.ZodArray<Row>;
    totalCount: z.ZodInt;
}, z.core.$strip>;

declare const listOf_2: (...list: any[]) => {
    list: any[];
    totalCount: number;
};

declare type ListPath = '/bookingtypes' | '/sports' | '/interests' | '/countries' | '/currencies';

declare type ListRequest = z.output<typeof listRequest>;

declare const listRequest: z.ZodObject<{
    page: z.ZodDefault<z.ZodInt32>;
    pageSize: z.ZodDefault<z.ZodInt>;
    sortBy: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    sortByDescending: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
    searchString: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    getTotalCount: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
    enumFilters: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>>, z.ZodNull]>>>>;
    foreignKeyFilters: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>>, z.ZodNull]>>>>;
    extraFilters: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>>, z.ZodNull]>>>>;
}, z.core.$strip>;

declare type LiveSet = z.output<typeof liveSet>;

declare const liveSet: z.ZodRecord<z.ZodString, z.ZodObject<{
    version: z.ZodString;
    earlier: z.ZodArray<z.ZodString>;
    canary: z.ZodOptional<z.ZodObject<{
        version: z.ZodString;
        percent: z.ZodOptional<z.ZodNumber>;
        tenantId: z.ZodOptional<z.ZodInt>;
        otherTenantIds: z.ZodOptional<z.ZodArray<z.ZodInt>>;
        since: z.ZodISODateTime;
    }, z.core.$strip>>;
}, z.core.$strip>>;

declare function loadBotCheck(): void;

declare function Loading({ children }: {
    children?: string;
}): JSX.Element;

declare function loadPreset(id: MediaPreset): Promise<ValidationPreset>;

declare const login: z.ZodObject<{
    email: z.ZodString;
    password: z.ZodString;
}, z.core.$strip>;

declare const login_2 = "/login";

declare const LoginProvider: {
    readonly Email: "Email";
    readonly Google: "Google";
};

declare type LoginProvider = ValueOf<typeof LoginProvider>;

declare const LOGO_SIZE: {
    readonly min: 400;
    readonly max: 800;
};

declare const logout = "/auth/logout";

declare interface Look {
    variant?: 'primary' | 'secondary' | 'danger' | 'quiet' | 'volt';
    size?: 'small' | 'medium' | 'large';
    icon?: LucideIcon;
    fullWidth?: boolean;
    className?: string;
}

declare interface MadeAccount {
    email: string;
    password: string;
    firstName: string;
    lastName: string;
    handle: string | null;
    name: string;
    tenantId: number;
}

declare const madeReport: z.ZodObject<{
    id: z.ZodInt;
    reason: z.ZodEnum<{
        impersonation: "impersonation";
        misleading: "misleading";
        offensive: "offensive";
        spam: "spam";
        other: "other";
    }>;
    details: z.ZodNullable<z.ZodString>;
    reporter: z.ZodNullable<z.ZodObject<{
        id: z.ZodInt;
        name: z.ZodString;
    }, z.core.$strip>>;
    createdAt: z.ZodISODateTime;
}, z.core.$strip>;

declare const MAIL_KINDS: readonly ["service", "help", "marketing"];

declare const mailCalls: any;

declare type MailKind = (typeof MAIL_KINDS)[number];

declare const mainFrame: ({ frames }: ErrorGroup) => {
    file: string;
    line: number;
    column: number;
    context: {
        line: number;
        text: string;
    }[];
} | undefined;

declare type Manifest = z.output<typeof manifest>;

declare const manifest: z.ZodObject<{
    format: z.ZodLiteral<1>;
    app: z.ZodString;
    version: z.ZodString;
    packageVersion: z.ZodString;
    entry: z.ZodArray<z.ZodString>;
    files: z.ZodRecord<z.ZodString, z.ZodString>;
    serverBundle: z.ZodOptional<z.ZodString>;
    routes: z.ZodArray<z.ZodType<ManifestRoute, unknown, z.core.$ZodTypeInternals<ManifestRoute, unknown>>>;
    fills: z.ZodOptional<z.ZodArray<z.ZodType<ManifestFill, unknown, z.core.$ZodTypeInternals<ManifestFill, unknown>>>>;
    slots: z.ZodOptional<z.ZodArray<z.ZodString>>;
    links: z.ZodOptional<z.ZodArray<z.ZodString>>;
    globalSelectors: z.ZodArray<z.ZodString>;
    needs: z.ZodObject<{
        singletons: z.ZodRecord<z.ZodString, z.ZodObject<{
            range: z.ZodString;
            exports: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
        calls: z.ZodArray<z.ZodString>;
        shapes: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
            input: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
            output: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>;
    offers: z.ZodOptional<z.ZodObject<{
        singletons: z.ZodRecord<z.ZodString, z.ZodObject<{
            version: z.ZodString;
            exports: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
        layouts: z.ZodArray<z.ZodString>;
        accessRules: z.ZodArray<z.ZodString>;
        menus: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const MANIFEST_FILE = "manifest.json";

declare const MANIFEST_FORMAT = 1;

declare interface ManifestFill extends FillRules {
    id: string;
    module: string;
    files: string[];
}

declare interface ManifestRoute extends RouteRules {
    module?: string;
    redirectTo?: string;
    files: string[];
}

declare const markingsOf: (sport: string | null) => string;

declare const MAX_FIELD_LENGTH = 1024;

declare const MAX_FLAG_ORGANISATIONS = 200;

declare const MAX_PLACE_LENGTH = 100;

declare const MAX_REPORT_DAYS = 3660;

declare const MAX_REPORT_LENGTH = 1000;

declare const MAX_UPLOAD_MB: {
    readonly picture: 30;
    readonly video: 50;
};

declare function mayPost(accountType: TenantType, isHost: boolean): boolean;

declare type Measurements = Partial<Record<Vital | 'blocked', number>>;

declare const MEDIA_KEY_HEADER = "X-Client-Api-Key";

declare const mediaCalls: any;

declare const MediaPreset: {
    readonly Avatar: "avatar";
    readonly Logo: "logo";
    readonly PostImage: "post-image";
    readonly PostVideo: "post-video";
};

declare type MediaPreset = (typeof MediaPreset)[keyof typeof MediaPreset];

declare const member: z.ZodObject<{
    avatarUrl: z.ZodNullable<z.ZodString>;
    avatarType: z.ZodEnum<{
        readonly Initials: "Initials";
        readonly Gravatar: "Gravatar";
        readonly Stored: "Stored";
        readonly Url: "Url";
    }>;
    avatarColor: z.ZodString;
    avatarBGColor: z.ZodString;
    id: z.ZodInt;
    guid: z.ZodGUID;
    firstName: z.ZodString;
    lastName: z.ZodString;
    fullName: z.ZodString;
    handle: z.ZodNullable<z.ZodString>;
    email: z.ZodString;
    accountStatus: z.ZodString;
    tenantUsers: z.ZodArray<z.ZodObject<{
        tenantId: z.ZodInt;
        userRole: z.ZodEnum<{
            readonly User: 0;
            readonly Administrator: 1;
        }>;
        loginEnabled: z.ZodBoolean;
        owner: z.ZodBoolean;
        lastLoginDate: z.ZodNullable<z.ZodISODateTime>;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const memberDetails: z.ZodObject<{
    id: z.ZodInt32;
    userRole: z.ZodEnum<{
        readonly User: 0;
        readonly Administrator: 1;
    }>;
    loginEnabled: z.ZodBoolean;
}, z.core.$strip>;

declare type Menu = (typeof MENUS)[number];

declare interface MenuEntry<Icon = string> {
    menu: Menu;
    label: string;
    order: number;
    icon?: Icon;
    subLabel?: string;
    section?: string;
    signedInLabel?: string;
    alsoActiveOn?: string[];
    showSignedOut?: true;
    loginProvider?: LoginProvider;
    tenantTypes?: TenantType[];
    flag?: string;
}

declare const MENUS: readonly ["main", "actions", "settings", "account", "admin", "footer"];

declare const messageForm: z.ZodObject<{
    text: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodString>;
}, z.core.$strip>;

declare function messagesOf(error: unknown, fallback: string): string[];

declare type MethodAndPath = `${'GET' | 'POST' | 'DELETE'} /${string}`;

declare const MILE_STEPS: readonly [5, 10, 25, 50, 100, 200, 1000];

declare const MIN_LOGIN_EMAIL_LENGTH = 4;

declare const MINIMUM_AGE = 18;

declare const MINIMUM_TOPICS = 3;

declare const MINUTE: number;

declare const MOBILE_MAX_WIDTH = 768;

declare function Modal<Data = undefined>({ title, onClose, open, id, data, messages, children, tone, size, buttons, buttonTexts, submitForm, busy, busyText, cancelOnOutsideClick, }: ModalProps<Data>): JSX.Element | null;

declare interface ModalProps<Data> {
    title: string;
    onClose: (closing: {
        result: DialogResult;
        id?: string;
        data: Data;
    }) => void;
    open?: boolean;
    id?: string;
    data?: Data;
    messages?: AlertMessage['messages'];
    children?: ReactNode;
    tone?: Tone;
    size?: 'small' | 'medium' | 'large';
    buttons?: keyof typeof BUTTONS;
    buttonTexts?: Partial<typeof TEXTS>;
    submitForm?: string;
    busy?: boolean;
    busyText?: string;
    cancelOnOutsideClick?: boolean;
}

declare const MODERATION_PAGE_SIZE = 20;

declare const MODERATION_READS: readonly ["GET /moderation/waiting", "GET /moderation/reported", "GET /moderation/profiles", "GET /disputes/list", "GET /talent/search", "GET /talent/athlete"];

declare const moderationCalls: any;

declare const month: z.ZodString;

declare const MOVEMENT_KINDS: readonly ["payment", "refund", "refundFailed", "refundByHand", "chargeback", "chargebackWon", "transfer", "reversal", "siteFee", "siteFeeReturned"];

declare type MovementKind = (typeof MOVEMENT_KINDS)[number];

declare const myClub = "/account/club";

declare type NearestSearch = z.output<typeof nearestSearch>;

declare const nearestSearch: z.ZodObject<{
    changes: z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>;
    descriptions: z.ZodArray<z.ZodString>;
    totalCount: z.ZodInt;
}, z.core.$strip>;

declare const needsDateOfBirth: (user: {
    handle: string | null;
    dateOfBirth: string | null;
}) => boolean;

declare const networkFailure: () => Promise<never>;

declare const newEnquiry = "/enquiry";

declare const newIdempotencyKey: () => string;

declare const newOrganisation: z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
    contactName: z.ZodString;
    contactPhone: z.ZodPipe<z.ZodString, z.ZodString>;
    companyNumber: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    vatNumber: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    website: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    tenantAccountType: z.ZodDefault<z.ZodLiteral<3 | 1>>;
}, z.core.$strip>;

declare function newPassword(minLength: number, tooShort?: string): z.ZodString;

declare function NewPasswordFields(): JSX.Element;

declare function newPasswordSchema(tooShort?: {
    password?: string;
    confirmPassword?: string;
}): z.ZodObject<{
    password: z.ZodString;
    confirmPassword: z.ZodString;
}, z.core.$strip>;

declare const newRequest = "/request";

declare const NO_FLAGS: Flags;

declare const NO_NAME = "-";

declare const NO_REASON = "Please give a reason";

declare function normalAddress(pathname: string, query: URLSearchParams): string;

declare function normaliseHashtag(tag: string): string;

declare const note: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;

declare function noteGoogleAnswer(answer: string): string | undefined;

declare interface Notice {
    title: string;
    body: string;
    path: string;
    tag: string;
}

declare interface NumberRules {
    min: number;
    max: number;
    whole?: true;
    refuse: (typed: string) => string;
}

declare function obstacleTo(action: Action, actor: Actor, position: Position, now: Date): string | undefined;

declare const offContract: (answer: any) => ((...args: any[]) => any) & {
    isOffContract: boolean;
};

declare type Offer = z.output<typeof offer>;

declare const offer: z.ZodObject<{
    guid: z.ZodString;
    status: z.ZodEnum<{
        Declined: "Declined";
        Expired: "Expired";
        Sent: "Sent";
        Countered: "Countered";
        Booked: "Booked";
        Disputed: "Disputed";
        Completed: "Completed";
        Withdrawn: "Withdrawn";
        Closed: "Closed";
        Cancelled: "Cancelled";
    }>;
    waitingFor: z.ZodNullable<z.ZodEnum<{
        buyer: "buyer";
        player: "player";
    }>>;
    terms: z.ZodObject<{
        cancellation: z.ZodOptional<z.ZodObject<{
            freeDays: z.ZodInt;
            lateFeePercent: z.ZodInt;
        }, z.core.$strip>>;
        deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
            what: z.ZodString;
            quantity: z.ZodInt;
            dueDate: z.ZodOptional<z.ZodISODate>;
        }, z.core.$strip>>>;
        usage: z.ZodOptional<z.ZodObject<{
            scope: z.ZodEnum<{
                own: "own";
                paid: "paid";
            }>;
            months: z.ZodInt;
        }, z.core.$strip>>;
        startsAt: z.ZodISODateTime;
        endsAt: z.ZodISODateTime;
        place: z.ZodString;
        feePence: z.ZodInt;
        travelPence: z.ZodInt;
        vatPercent: z.ZodOptional<z.ZodInt>;
    }, z.core.$strip>;
    version: z.ZodInt;
    player: z.ZodNullable<z.ZodObject<{
        id: z.ZodInt;
        name: z.ZodString;
        handle: z.ZodString;
        subTitle: z.ZodString;
        town: z.ZodNullable<z.ZodString>;
        backgroundImageUrl: z.ZodNullable<z.ZodString>;
        isVerified: z.ZodBoolean;
        socialFollowing: z.ZodNullable<z.ZodInt>;
        rating: z.ZodNullable<z.ZodObject<{
            average: z.ZodNumber;
            count: z.ZodInt;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    miles: z.ZodNullable<z.ZodNumber>;
    note: z.ZodNullable<z.ZodString>;
    warning: z.ZodNullable<z.ZodString>;
    dueAt: z.ZodNullable<z.ZodISODateTime>;
}, z.core.$strip>;

declare function offeredOption(clubOption: PartnershipOption, isPaidFor: boolean): PartnershipOption;

declare function offerGoogle(): void;

declare function OlderPages({ next }: {
    next: number | null;
}): JSX.Element | null;

declare const OLDEST_BROWSERS: {
    chrome: number;
    edge: number;
    firefox: number;
    safari: number;
};

declare const onboarding = "/onboarding";

declare const OnboardingStep: {
    readonly topics: 2;
    readonly picture: 3;
    readonly welcome: 4;
};

declare const OPEN: Status[];

declare interface OperatorSettings {
    SITE_NAME: string;
    OPERATOR_NAME?: string | null;
    OPERATOR_COMPANY_NUMBER?: string | null;
    OPERATOR_ADDRESS?: string | null;
    OPERATOR_VAT_NUMBER?: string | null;
}

declare const opportunities = "/opportunities";

declare type Opportunity = z.output<typeof opportunity_2>;

declare const opportunity: (guid: string) => string;

declare const opportunity_2: z.ZodObject<{
    guid: z.ZodString;
    status: z.ZodEnum<{
        Expired: "Expired";
        Closed: "Closed";
        Open: "Open";
        Filled: "Filled";
        Removed: "Removed";
    }>;
    audience: z.ZodEnum<{
        club: "club";
        players: "players";
        open: "open";
    }>;
    buyerName: z.ZodString;
    topic: z.ZodString;
    place: z.ZodString;
    brief: z.ZodString;
    firstDay: z.ZodISODate;
    lastDay: z.ZodISODate;
    weekdays: z.ZodArray<z.ZodInt>;
    time: z.ZodNullable<z.ZodString>;
    hours: z.ZodNullable<z.ZodNumber>;
    budgetPence: z.ZodNullable<z.ZodInt>;
    wanted: z.ZodInt;
    createdAt: z.ZodISODateTime;
    expiresAt: z.ZodISODateTime;
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodInt;
        dueDate: z.ZodOptional<z.ZodISODate>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodInt;
    }, z.core.$strip>>;
    miles: z.ZodNullable<z.ZodNumber>;
    reason: z.ZodNullable<z.ZodEnum<{
        club: "club";
        named: "named";
        nudged: "nudged";
    }>>;
    isPassed: z.ZodBoolean;
    offer: z.ZodNullable<z.ZodObject<{
        guid: z.ZodString;
        status: z.ZodEnum<{
            Declined: "Declined";
            Expired: "Expired";
            Sent: "Sent";
            Countered: "Countered";
            Booked: "Booked";
            Disputed: "Disputed";
            Completed: "Completed";
            Withdrawn: "Withdrawn";
            Closed: "Closed";
            Cancelled: "Cancelled";
        }>;
        waitingFor: z.ZodNullable<z.ZodEnum<{
            buyer: "buyer";
            player: "player";
        }>>;
        terms: z.ZodObject<{
            cancellation: z.ZodOptional<z.ZodObject<{
                freeDays: z.ZodInt;
                lateFeePercent: z.ZodInt;
            }, z.core.$strip>>;
            deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
                what: z.ZodString;
                quantity: z.ZodInt;
                dueDate: z.ZodOptional<z.ZodISODate>;
            }, z.core.$strip>>>;
            usage: z.ZodOptional<z.ZodObject<{
                scope: z.ZodEnum<{
                    own: "own";
                    paid: "paid";
                }>;
                months: z.ZodInt;
            }, z.core.$strip>>;
            startsAt: z.ZodISODateTime;
            endsAt: z.ZodISODateTime;
            place: z.ZodString;
            feePence: z.ZodInt;
            travelPence: z.ZodInt;
            vatPercent: z.ZodOptional<z.ZodInt>;
        }, z.core.$strip>;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const OPTIONAL_MAIL_KINDS: readonly ["help", "marketing"];

declare const optionalLine: (max: number) => (label: string, hint?: string) => SettingField;

declare type OptionalMailKind = (typeof OPTIONAL_MAIL_KINDS)[number];

declare const optionalPhone: z.ZodOptional<z.ZodNullable<z.ZodString>>;

declare const orderNumberForm: z.ZodObject<{
    orderNumber: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
}, z.core.$strip>;

declare const organisation = "/account/organisation";

declare const organisationDetails: z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
    contactName: z.ZodString;
    contactPhone: z.ZodPipe<z.ZodString, z.ZodString>;
    companyNumber: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    vatNumber: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    website: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;

declare const otherSide: (side: Side) => Side;

declare type Output<Call> = z.output<Schema<Call, 'output'>>;

declare type Owed = z.output<typeof owed>;

declare const owed: z.ZodObject<{
    feePence: z.ZodInt;
    travelPence: z.ZodInt;
}, z.core.$strip>;

declare function Page({ title, icon: Icon, subtitle, actions, alert, width, className, children, }: PageProps): JSX.Element;

declare const PAGE_DATA_ID = "page-data";

declare interface PageData {
    configuration?: CallOutput<'GET /configuration'>;
    replies?: Record<string, PublicReply>;
    drawing?: Drawing;
}

declare const pageOf: (list: any, nextCursor?: null) => {
    list: any;
    nextCursor: null;
};

declare interface PageProps extends AlertAreaProps {
    title: string;
    icon?: LucideIcon;
    subtitle?: ReactNode;
    actions?: ReactNode;
    width?: 'narrow' | 'medium' | 'wide';
    className?: string;
    children?: ReactNode;
}

declare interface PageToDraw {
    address: string;
    configuration: CallOutput<'GET /configuration'>;
    map: ReleaseMap<AppRelease>;
    get: (request: string) => Promise<PublicReply>;
    loadModule: (release: AppRelease, module: string) => Promise<unknown>;
}

declare function Pagination({ page, pageSize, totalCount, onChange, label, }: PaginationProps): JSX.Element | null;

declare interface PaginationProps {
    page: number;
    pageSize: number;
    totalCount: number;
    onChange: (page: number) => void;
    label?: string;
}

declare function parseAmount(text: string): number | null;

declare function parsePounds(text: string): number | null;

declare interface Part {
    app: string;
    id: string;
}

declare const partnership = "/partnership";

declare const PARTNERSHIP_OPTIONS: {
    readonly 1: {
        readonly sharePercent: 20;
        readonly discountPercent: 40;
    };
    readonly 2: {
        readonly sharePercent: 7.5;
        readonly discountPercent: 0;
    };
    readonly 3: {
        readonly sharePercent: 1;
        readonly discountPercent: 0;
    };
};

declare type PartnershipOption = keyof typeof PARTNERSHIP_OPTIONS;

declare const partnershipOption: z.ZodLiteral<2 | 3 | 1>;

declare const PASSWORD_LENGTH: {
    readonly defaultMin: 6;
    readonly max: 512;
};

declare function passwordChecklist(password: string, minLength: number): {
    label: string;
    isMet: boolean;
}[];

declare function passwordConfirmation(minLength: number, tooShort?: string): z.ZodString;

declare function PasswordField(props: TextFieldProps): JSX.Element;

declare const PASSWORDS_MUST_MATCH = "Passwords must match";

declare type Payee = z.output<typeof payee>;

declare const payee: z.ZodEnum<{
    player: "player";
    club: "club";
}>;

declare type PayLink = z.output<typeof payLink_2>;

declare const payLink: (key: string) => string;

declare const payLink_2: z.ZodObject<{
    state: z.ZodEnum<{
        paid: "paid";
        notDue: "notDue";
        due: "due";
        overdue: "overdue";
        refunding: "refunding";
        nothingOwed: "nothingOwed";
        frozen: "frozen";
    }>;
    pricePence: z.ZodInt;
    paidPence: z.ZodInt;
    dueAt: z.ZodISODateTime;
    isSettled: z.ZodBoolean;
    chargePence: z.ZodInt;
    reference: z.ZodString;
    topic: z.ZodString;
    buyer: z.ZodString;
    player: z.ZodString;
    startsAt: z.ZodISODateTime;
    isCancelled: z.ZodBoolean;
    invoices: z.ZodArray<z.ZodObject<{
        number: z.ZodString;
        isCreditNote: z.ZodBoolean;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const paymentDetailsForm: z.ZodObject<{
    paymentDetails: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodString>;
}, z.core.$strip>;

declare type PaymentProblem = z.output<typeof paymentProblem>;

declare const paymentProblem: z.ZodObject<{
    id: z.ZodInt;
    kind: z.ZodEnum<{
        chargeback: "chargeback";
        chargebackLost: "chargebackLost";
        transferFailed: "transferFailed";
        refundFailed: "refundFailed";
        reversalFailed: "reversalFailed";
        heldLong: "heldLong";
        difference: "difference";
    }>;
    detail: z.ZodString;
    pence: z.ZodInt;
    deadline: z.ZodNullable<z.ZodISODateTime>;
    openedAt: z.ZodISODateTime;
    closedAt: z.ZodNullable<z.ZodISODateTime>;
    remedies: z.ZodArray<z.ZodEnum<{
        retry: "retry";
        dismiss: "dismiss";
        recover: "recover";
        refundedByHand: "refundedByHand";
    }>>;
    stripeUrl: z.ZodNullable<z.ZodString>;
    payeeState: z.ZodNullable<z.ZodEnum<{
        "not-started": "not-started";
        unfinished: "unfinished";
        verifying: "verifying";
        ready: "ready";
        restricted: "restricted";
        rejected: "rejected";
    }>>;
    booking: z.ZodNullable<z.ZodObject<{
        guid: z.ZodString;
        reference: z.ZodString;
        topic: z.ZodString;
        status: z.ZodString;
        startsAt: z.ZodISODateTime;
        buyer: z.ZodObject<{
            id: z.ZodNullable<z.ZodInt>;
            name: z.ZodString;
        }, z.core.$strip>;
        player: z.ZodObject<{
            id: z.ZodNullable<z.ZodInt>;
            name: z.ZodString;
        }, z.core.$strip>;
        club: z.ZodNullable<z.ZodObject<{
            id: z.ZodNullable<z.ZodInt>;
            name: z.ZodString;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const paymentProblemCalls: any;

declare const payments = "/account/organisation/payments";

declare type PayoutAccount = z.output<typeof payoutAccount>;

declare const payoutAccount: z.ZodObject<{
    state: z.ZodEnum<{
        "not-started": "not-started";
        unfinished: "unfinished";
        verifying: "verifying";
        ready: "ready";
        restricted: "restricted";
        rejected: "rejected";
    }>;
    isOffered: z.ZodBoolean;
    missing: z.ZodArray<z.ZodString>;
    objections: z.ZodArray<z.ZodString>;
    dueAt: z.ZodNullable<z.ZodISODateTime>;
    reachesBank: z.ZodBoolean;
    hasDashboard: z.ZodBoolean;
}, z.core.$strip>;

declare const payoutAccountCalls: any;

declare const payoutLine: z.ZodObject<{
    guid: z.ZodString;
    reference: z.ZodString;
    topic: z.ZodString;
    startsAt: z.ZodISODateTime;
    heldPence: z.ZodInt;
    paidPence: z.ZodInt;
    paidAt: z.ZodNullable<z.ZodISODateTime>;
    isSettled: z.ZodBoolean;
}, z.core.$strip>;

declare const payouts = "/account/payouts";

declare type PayoutState = z.output<typeof payoutState>;

declare const payoutState: z.ZodEnum<{
    "not-started": "not-started";
    unfinished: "unfinished";
    verifying: "verifying";
    ready: "ready";
    restricted: "restricted";
    rejected: "rejected";
}>;

declare const pence: (min: number, max: number) => (label: string, hint?: string) => SettingField;

declare type PendingFile = CallOutput<'POST /v1/files/UploadPending'>[number];

declare type Period = Pick<Terms, 'startsAt' | 'endsAt'>;

declare type Period_2 = `${'REQUEST' | 'FREE_CANCELLATION' | 'BOOKING_CONFIRMATION' | 'PAYMENT_DUE' | 'CARD_DUE' | 'CARD_OVERDUE'}_DAYS`;

declare type Person = z.output<typeof person>;

declare const person: z.ZodObject<{
    avatarUrl: z.ZodNullable<z.ZodString>;
    avatarType: z.ZodEnum<{
        readonly Initials: "Initials";
        readonly Gravatar: "Gravatar";
        readonly Stored: "Stored";
        readonly Url: "Url";
    }>;
    avatarColor: z.ZodString;
    avatarBGColor: z.ZodString;
    id: z.ZodInt;
    guid: z.ZodGUID;
    firstName: z.ZodString;
    lastName: z.ZodString;
    fullName: z.ZodString;
    handle: z.ZodNullable<z.ZodString>;
    email: z.ZodString;
    accountStatus: z.ZodString;
    tenantUsers: z.ZodArray<z.ZodObject<{
        tenantId: z.ZodInt;
        userRole: z.ZodEnum<{
            readonly User: 0;
            readonly Administrator: 1;
        }>;
        loginEnabled: z.ZodBoolean;
        owner: z.ZodBoolean;
        lastLoginDate: z.ZodNullable<z.ZodISODateTime>;
    }, z.core.$strip>>;
    emailConfirmed: z.ZodBoolean;
    phone: z.ZodNullable<z.ZodString>;
    dateOfBirth: z.ZodNullable<z.ZodISODate>;
    privacyPolicyAgreedDate: z.ZodNullable<z.ZodISODateTime>;
    privacyPolicyVersion: z.ZodInt;
    consentToHelpEmails: z.ZodBoolean;
    consentToMarketingEmails: z.ZodBoolean;
    annotationColor: z.ZodNullable<z.ZodString>;
    userLoginProviders: z.ZodArray<z.ZodEnum<{
        readonly Email: "Email";
        readonly Google: "Google";
    }>>;
    hasPassword: z.ZodBoolean;
    revision: z.ZodInt;
    pendingEmail: z.ZodNullable<z.ZodString>;
    hasTwoStep: z.ZodBoolean;
    sessionCount: z.ZodInt;
    organisations: z.ZodArray<z.ZodObject<{
        tenantId: z.ZodInt;
        userRole: z.ZodEnum<{
            readonly User: 0;
            readonly Administrator: 1;
        }>;
        loginEnabled: z.ZodBoolean;
        owner: z.ZodBoolean;
        lastLoginDate: z.ZodNullable<z.ZodISODateTime>;
        name: z.ZodString;
        tenantAccountType: z.ZodEnum<{
            readonly Unknown: 0;
            readonly Club: 1;
            readonly Individual: 2;
            readonly Company: 3;
        }>;
        enabled: z.ZodBoolean;
        standing: z.ZodDiscriminatedUnion<[z.ZodObject<{
            state: z.ZodLiteral<"free">;
        }, z.core.$strip>, z.ZodObject<{
            state: z.ZodLiteral<"paid-by-club">;
            clubName: z.ZodString;
        }, z.core.$strip>, z.ZodObject<{
            state: z.ZodLiteral<"trial">;
            until: z.ZodISODateTime;
        }, z.core.$strip>, z.ZodObject<{
            state: z.ZodLiteral<"active">;
            until: z.ZodISODateTime;
        }, z.core.$strip>, z.ZodObject<{
            state: z.ZodLiteral<"ending">;
            until: z.ZodISODateTime;
        }, z.core.$strip>, z.ZodObject<{
            state: z.ZodLiteral<"handing-over">;
            until: z.ZodISODateTime;
            clubName: z.ZodString;
        }, z.core.$strip>, z.ZodObject<{
            state: z.ZodLiteral<"past-due">;
            until: z.ZodISODateTime;
        }, z.core.$strip>, z.ZodObject<{
            state: z.ZodLiteral<"expired">;
        }, z.core.$strip>], "state">;
    }, z.core.$strip>>;
    enabled: z.ZodBoolean;
    isHost: z.ZodBoolean;
    createdAt: z.ZodISODateTime;
    lastLoginDate: z.ZodNullable<z.ZodISODateTime>;
}, z.core.$strip>;

declare const personalDetails = "/account/personal-details";

declare const personalDetails_2: z.ZodObject<{
    firstName: z.ZodString;
    lastName: z.ZodString;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    dateOfBirth: z.ZodString;
}, z.core.$strip>;

declare const phone: z.ZodString;

declare function PhoneField({ name, disabled, ...rest }: Bound<FieldProps> & {
    disabled?: boolean;
}): JSX.Element;

declare type PictureChange = {
    status: 'uploaded';
    file: PendingFile;
} | {
    status: 'deleted';
};

declare function PictureChooser({ label, hint, src, placeholder, shape, ...options }: PictureChooserProps): JSX.Element;

declare interface PictureChooserProps extends PictureUploadOptions {
    label: string;
    hint?: string;
    src?: string | null;
    placeholder?: ReactNode;
    shape?: 'round' | 'square';
}

declare interface PictureUploadOptions {
    preset: MediaPreset;
    pending?: PendingFile | null;
    onChange: (change: PictureChange) => unknown;
    onEditingChange?: (isEditing: boolean) => void;
}

declare const placeCalls: any;

declare type PlaceDetails = z.output<typeof placeDetails>;

declare const placeDetails: z.ZodObject<{
    isArea: z.ZodBoolean;
    note: z.ZodNullable<z.ZodString>;
    others: z.ZodArray<z.ZodString>;
}, z.core.$strip>;

declare const placeOf: ({ file, line, column }: ErrorGroup["frames"][number]) => string;

declare const playerSignup: z.ZodObject<{
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    firstName: z.ZodString;
    lastName: z.ZodString;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    tenantAccountType: z.ZodLiteral<2>;
    companyName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    handle: z.ZodString;
    dateOfBirth: z.ZodString;
}, z.core.$strip>;

declare interface Position {
    status: Status;
    turn: Side | null;
    startsAt: Date;
    endsAt: Date;
}

declare const POST_LIMITS: {
    readonly text: 2000;
    readonly link: 2000;
    readonly media: 4;
    readonly description: 300;
    readonly comment: 500;
};

declare const postCalls: any;

declare const pounds: (min: number) => z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;

declare const preferences: z.ZodObject<{
    consentToHelpEmails: z.ZodBoolean;
    consentToMarketingEmails: z.ZodBoolean;
    annotationColor: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;

declare type Preview = AppVersion & {
    others?: AppVersion[];
};

declare const PREVIEW_PATH = "/preview";

declare interface Price {
    feePence: number;
    travelPence: number;
}

declare const priceWithVat: ({ feePence, travelPence, vatPercent, }: Price & {
    vatPercent?: number;
}) => number;

declare const privacy = "/privacy";

declare const privacyCalls: any;

declare const PRIVATE_TEXT: RegExp;

declare type ProblemKind = z.output<typeof problemKind>;

declare const problemKind: z.ZodEnum<{
    chargeback: "chargeback";
    chargebackLost: "chargebackLost";
    transferFailed: "transferFailed";
    refundFailed: "refundFailed";
    reversalFailed: "reversalFailed";
    heldLong: "heldLong";
    difference: "difference";
}>;

declare const profile = "/account/profile";

declare const PROFILE_LIMITS: {
    readonly headlineLength: 90;
    readonly positionLength: 40;
    readonly teamLength: 80;
    readonly careerRows: 12;
    readonly honours: 10;
    readonly honourLength: 100;
    readonly photos: 6;
    readonly photoDescriptionLength: 150;
    readonly storyLength: 2000;
    readonly squadNumber: 99;
    readonly interests: 8;
    readonly following: 1000000000;
    readonly travelMiles: 1000;
    readonly feePence: 10000000;
};

declare const PROFILE_NAME_NOT_AVAILABLE = "Profile name not available";

declare const PROFILE_STANDINGS: readonly ["unverified", "verified", "hidden"];

declare const profileAnalytics = "/account/profile/analytics";

declare const profileDetails: z.ZodObject<{
    sport: z.ZodNullable<z.ZodObject<{
        slug: z.ZodString;
        name: z.ZodString;
    }, z.core.$strip>>;
    career: z.ZodEnum<{
        current: "current";
        former: "former";
    }>;
    category: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
        mens: "mens";
        womens: "womens";
    }>>>;
    position: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    careerRows: z.ZodOptional<z.ZodArray<z.ZodObject<{
        club: z.ZodString;
        from: z.ZodNullable<z.ZodInt>;
        to: z.ZodNullable<z.ZodInt>;
    }, z.core.$strip>>>;
    honours: z.ZodOptional<z.ZodArray<z.ZodString>>;
    photos: z.ZodOptional<z.ZodArray<z.ZodObject<{
        fileId: z.ZodGUID;
        url: z.ZodString;
        description: z.ZodString;
    }, z.core.$strip>>>;
    team: z.ZodNullable<z.ZodString>;
    story: z.ZodNullable<z.ZodString>;
    interests: z.ZodArray<z.ZodObject<{
        slug: z.ZodString;
        name: z.ZodString;
    }, z.core.$strip>>;
    socialLinks: z.ZodRecord<z.ZodString, z.ZodString>;
    socialFollowing: z.ZodNullable<z.ZodInt>;
    travelMiles: z.ZodInt;
    rates: z.ZodArray<z.ZodObject<{
        topicId: z.ZodInt;
        topic: z.ZodString;
        isRemote: z.ZodBoolean;
        hourlyPence: z.ZodInt;
        minimumPence: z.ZodNullable<z.ZodInt>;
    }, z.core.$strip>>;
    club: z.ZodNullable<z.ZodObject<{
        guid: z.ZodString;
        name: z.ZodString;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const profileEditor = "/account/profile/edit";

declare type ProfileForm = z.output<typeof profileForm>;

declare const profileForm: z.ZodObject<{
    sport: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    career: z.ZodDefault<z.ZodEnum<{
        current: "current";
        former: "former";
    }>>;
    team: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    squadNumber: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    story: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    interests: z.ZodDefault<z.ZodArray<z.ZodString>>;
    socialLinks: z.ZodPrefault<z.ZodObject<{
        instagram: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<string | undefined, string | null>>;
        x: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<string | undefined, string | null>>;
        tiktok: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<string | undefined, string | null>>;
        youtube: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<string | undefined, string | null>>;
        linkedin: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<string | undefined, string | null>>;
    }, z.core.$strip>>;
    socialFollowing: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    town: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    travelMiles: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    rates: z.ZodDefault<z.ZodArray<z.ZodObject<{
        topicId: z.ZodInt32;
        hourly: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        minimum: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    }, z.core.$strip>>>;
    headline: z.ZodOptional<z.ZodPipe<z.ZodNullable<z.ZodString>, z.ZodTransform<string | null, string | null>>>;
    category: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
        mens: "mens";
        womens: "womens";
    }>>>;
    position: z.ZodOptional<z.ZodPipe<z.ZodNullable<z.ZodString>, z.ZodTransform<string | null, string | null>>>;
    careerRows: z.ZodOptional<z.ZodPipe<z.ZodArray<z.ZodObject<{
        club: z.ZodString;
        from: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        to: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    }, z.core.$strip>>, z.ZodTransform<{
        club: string;
        from: number | null;
        to: number | null;
    }[], {
        club: string;
        from: number | null;
        to: number | null;
    }[]>>>;
    honours: z.ZodOptional<z.ZodArray<z.ZodString>>;
    photos: z.ZodOptional<z.ZodArray<z.ZodObject<{
        fileId: z.ZodGUID;
        description: z.ZodDefault<z.ZodString>;
    }, z.core.$strip>>>;
}, z.core.$strip>;

declare type ProfileStep = keyof typeof profileSteps;

declare const profileSteps: {
    basics: z.ZodObject<{
        sport: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
        town: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
        headline: z.ZodOptional<z.ZodPipe<z.ZodNullable<z.ZodString>, z.ZodTransform<string | null, string | null>>>;
        career: z.ZodDefault<z.ZodEnum<{
            current: "current";
            former: "former";
        }>>;
        category: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
            mens: "mens";
            womens: "womens";
        }>>>;
        travelMiles: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    }, z.core.$strip>;
    rates: z.ZodObject<{
        rates: z.ZodDefault<z.ZodArray<z.ZodObject<{
            topicId: z.ZodInt32;
            hourly: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
            minimum: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>;
    career: z.ZodObject<{
        position: z.ZodOptional<z.ZodPipe<z.ZodNullable<z.ZodString>, z.ZodTransform<string | null, string | null>>>;
        careerRows: z.ZodOptional<z.ZodPipe<z.ZodArray<z.ZodObject<{
            club: z.ZodString;
            from: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
            to: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        }, z.core.$strip>>, z.ZodTransform<{
            club: string;
            from: number | null;
            to: number | null;
        }[], {
            club: string;
            from: number | null;
            to: number | null;
        }[]>>>;
        honours: z.ZodOptional<z.ZodArray<z.ZodString>>;
        team: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
        squadNumber: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    }, z.core.$strip>;
    photos: z.ZodObject<{
        photos: z.ZodOptional<z.ZodArray<z.ZodObject<{
            fileId: z.ZodGUID;
            description: z.ZodDefault<z.ZodString>;
        }, z.core.$strip>>>;
    }, z.core.$strip>;
    story: z.ZodObject<{
        story: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
        interests: z.ZodDefault<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    social: z.ZodObject<{
        socialFollowing: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        socialLinks: z.ZodPrefault<z.ZodObject<{
            instagram: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<string | undefined, string | null>>;
            x: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<string | undefined, string | null>>;
            tiktok: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<string | undefined, string | null>>;
            youtube: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<string | undefined, string | null>>;
            linkedin: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<string | undefined, string | null>>;
        }, z.core.$strip>>;
    }, z.core.$strip>;
};

declare interface PublicReply {
    httpStatus: number;
    body: Reply<unknown>;
}

declare const pushCalls: any;

declare const queryClient: QueryClient;

declare type QueryOptions<Name extends CallName> = Omit<UseQueryOptions<CallOutput<Name>>, 'queryKey' | 'queryFn'>;

declare function QueryState<Data>({ query: { data, error, isFetching, refetch }, errorMessage, errorTitle, loading, children, }: QueryStateProps<Data>): string | number | bigint | boolean | JSX.Element | Iterable<ReactNode> | Promise<string | number | bigint | boolean | ReactPortal | ReactElement<unknown, string | JSXElementConstructor<any>> | Iterable<ReactNode> | null | undefined> | null | undefined;

declare interface QueryStateProps<Data> {
    query: Pick<UseQueryResult<Data>, 'data' | 'error' | 'isFetching'> & {
        refetch: () => unknown;
    };
    errorMessage?: string;
    errorTitle?: string;
    loading?: ReactNode;
    children: (data: Data) => ReactNode;
}

declare type Queue = keyof typeof QUEUES;

declare const QUEUES: {
    readonly profile: {
        readonly noun: "reported profile";
        readonly path: "/admin/moderation?kind=profile";
    };
    readonly post: {
        readonly noun: "reported post";
        readonly path: "/admin/moderation?kind=post";
    };
    readonly comment: {
        readonly noun: "reported comment";
        readonly path: "/admin/moderation?kind=comment";
    };
    readonly review: {
        readonly noun: "reported review";
        readonly path: "/admin/moderation?kind=review";
    };
    readonly dispute: {
        readonly noun: "disputed booking";
        readonly path: "/admin/moderation/disputes";
    };
};

declare type Quote = z.output<typeof quote_2>;

declare const quote: (guid: string) => string;

declare const quote_2: z.ZodObject<{
    player: z.ZodNullable<z.ZodObject<{
        id: z.ZodInt;
        name: z.ZodString;
        handle: z.ZodString;
        subTitle: z.ZodString;
        town: z.ZodNullable<z.ZodString>;
        backgroundImageUrl: z.ZodNullable<z.ZodString>;
        isVerified: z.ZodBoolean;
        socialFollowing: z.ZodNullable<z.ZodInt>;
        rating: z.ZodNullable<z.ZodObject<{
            average: z.ZodNumber;
            count: z.ZodInt;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    status: z.ZodEnum<{
        Declined: "Declined";
        Expired: "Expired";
        Sent: "Sent";
        Countered: "Countered";
        Booked: "Booked";
        Disputed: "Disputed";
        Completed: "Completed";
        Withdrawn: "Withdrawn";
        Closed: "Closed";
        Cancelled: "Cancelled";
    }>;
    terms: z.ZodObject<{
        cancellation: z.ZodOptional<z.ZodObject<{
            freeDays: z.ZodInt;
            lateFeePercent: z.ZodInt;
        }, z.core.$strip>>;
        deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
            what: z.ZodString;
            quantity: z.ZodInt;
            dueDate: z.ZodOptional<z.ZodISODate>;
        }, z.core.$strip>>>;
        usage: z.ZodOptional<z.ZodObject<{
            scope: z.ZodEnum<{
                own: "own";
                paid: "paid";
            }>;
            months: z.ZodInt;
        }, z.core.$strip>>;
        startsAt: z.ZodISODateTime;
        endsAt: z.ZodISODateTime;
        place: z.ZodString;
        feePence: z.ZodInt;
        travelPence: z.ZodInt;
        vatPercent: z.ZodOptional<z.ZodInt>;
    }, z.core.$strip>;
    waitingFor: z.ZodNullable<z.ZodEnum<{
        buyer: "buyer";
        player: "player";
    }>>;
    dueAt: z.ZodNullable<z.ZodISODateTime>;
    miles: z.ZodNullable<z.ZodNumber>;
    note: z.ZodNullable<z.ZodString>;
    reference: z.ZodString;
    buyerName: z.ZodString;
    topic: z.ZodString;
    brief: z.ZodString;
    updatedAt: z.ZodISODateTime;
}, z.core.$strip>;

declare function RadioCards<Value extends string | number>({ options, value, onChange, min, ...field }: RadioCardsProps<Value>): JSX.Element;

declare interface RadioCardsProps<Value> extends FieldProps {
    options: readonly {
        value: Value;
        label: ReactNode;
        description?: ReactNode;
        disabled?: boolean;
    }[];
    value: Value | null | undefined;
    onChange: (value: Value) => void;
    min?: number;
}

declare function RadioField({ name, ...rest }: Bound<RadioCardsProps<string | number>>): JSX.Element;

declare function Range_2({ className, ...rest }: ComponentProps<'input'>): JSX.Element;

declare const rangeEnd: (end: "first" | "last") => z.ZodISODate;

declare const RANKING_ROWS = 50;

declare interface Rate {
    hourlyPence: number;
    minimumPence: number | null;
}

declare interface RateLimitWait {
    until: number;
    cancel: () => void;
}

declare interface Rates {
    vatPercent: number;
    siteFeePercent: number;
    clubOption: PartnershipOption | null;
}

declare function Rating({ average, count }: RatingProps): JSX.Element;

declare const rating: z.ZodObject<{
    average: z.ZodNumber;
    count: z.ZodInt;
}, z.core.$strip>;

declare interface RatingProps {
    average: number;
    count?: number;
}

declare const reachChoices: (present?: number) => {
    miles: number;
    label: string;
}[];

declare type Reaction = (typeof REACTIONS)[number];

declare const REACTIONS: readonly ["like", "fire", "trophy"];

declare function readExtras({ deliverables, usage }: ExtrasForm, earlier?: Extras): Extras;

declare function readOnboardingStep(userGuid: string): number;

declare function readRememberedPath(): string | null;

declare function readReply<Name extends CallName>(response: Response): Promise<Reply<CallOutput<Name>>>;

declare const reCaptchaToken: z.ZodOptional<z.ZodNullable<z.ZodString>>;

declare const receiptForm: z.ZodObject<{
    receivedOn: z.ZodOptional<z.ZodUnion<readonly [z.ZodLiteral<"">, z.ZodISODate]>>;
}, z.core.$strip>;

declare type ReceivedInvitation = z.output<typeof receivedInvitation>;

declare const receivedInvitation: z.ZodObject<{
    guid: z.ZodGUID;
    firstName: z.ZodString;
    lastName: z.ZodString;
    email: z.ZodString;
    message: z.ZodNullable<z.ZodString>;
    userRole: z.ZodEnum<{
        readonly User: 0;
        readonly Administrator: 1;
    }>;
    canChangeEmailAddress: z.ZodBoolean;
    userInvitationStatus: z.ZodEnum<{
        readonly Pending: "Pending";
        readonly Accepted: "Accepted";
        readonly Declined: "Declined";
        readonly Expired: "Expired";
    }>;
    expiryDate: z.ZodISODateTime;
    accountName: z.ZodString;
    invitedByUserFullName: z.ZodNullable<z.ZodString>;
    invitedByUserEmail: z.ZodNullable<z.ZodString>;
    hasAccount: z.ZodBoolean;
}, z.core.$strip>;

declare const redact: (message: string) => string;

declare const referenceListCalls: any;

declare function referenceListCalls_2<Path extends `/${string}`, Fields extends z.ZodRawShape>(path: Path, noun: string, fields: Fields): Under<Path, {
    'POST list': {
        summary: string;
        input: z.ZodObject<{
            page: z.ZodDefault<z.ZodInt32>;
            pageSize: z.ZodDefault<z.ZodInt>;
            sortBy: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            sortByDescending: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
            searchString: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            getTotalCount: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
            enumFilters: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>>, z.ZodNull]>>>>;
            foreignKeyFilters: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>>, z.ZodNull]>>>>;
            extraFilters: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodInt32, z.ZodBoolean]>>, z.ZodNull]>>>>;
        }, z.core.$strip>;
        output: z.ZodObject<{
            list: z.ZodArray<z.ZodObject<{
                name: z.ZodString;
                enabled: z.ZodDefault<z.ZodBoolean>;
            } & Fields & {
                id: z.ZodInt32;
                order: z.ZodInt;
                revision: z.ZodInt;
            } extends infer T ? { -readonly [P in keyof T]: T[P]; } : never, z.core.$strip>>;
            totalCount: z.ZodInt;
        }, z.core.$strip>;
    };
    'GET get': {
        summary: string;
        input: z.ZodObject<{
            id: z.ZodInt32;
        }, z.core.$strip>;
        output: z.ZodObject<{
            name: z.ZodString;
            enabled: z.ZodDefault<z.ZodBoolean>;
        } & Fields & {
            id: z.ZodInt32;
            order: z.ZodInt;
            revision: z.ZodInt;
        } extends infer T_1 ? { -readonly [P in keyof T_1]: T_1[P]; } : never, z.core.$strip>;
    };
    'POST create': {
        summary: string;
        input: z.ZodObject<{
            name: z.ZodString;
            enabled: z.ZodDefault<z.ZodBoolean>;
        } & Fields extends infer T_2 ? { -readonly [P_1 in keyof T_2]: T_2[P_1]; } : never, z.core.$strip>;
        output: z.ZodObject<{
            name: z.ZodString;
            enabled: z.ZodDefault<z.ZodBoolean>;
        } & Fields & {
            id: z.ZodInt32;
            order: z.ZodInt;
            revision: z.ZodInt;
        } extends infer T_3 ? { -readonly [P in keyof T_3]: T_3[P]; } : never, z.core.$strip>;
        invalidates: readonly [`POST ${Path}/list`, "GET /talent/options"];
    };
    'POST update': {
        summary: string;
        input: z.ZodObject<({
            name: z.ZodString;
            enabled: z.ZodDefault<z.ZodBoolean>;
        } & Fields extends infer T_5 ? { -readonly [P_1 in keyof T_5]: T_5[P_1]; } : never) & {
            id: z.ZodInt32;
            revision: z.ZodOptional<z.ZodInt32>;
        } extends infer T_4 ? { -readonly [P_2 in keyof T_4]: T_4[P_2]; } : never, z.core.$strip>;
        output: z.ZodObject<{
            name: z.ZodString;
            enabled: z.ZodDefault<z.ZodBoolean>;
        } & Fields & {
            id: z.ZodInt32;
            order: z.ZodInt;
            revision: z.ZodInt;
        } extends infer T_6 ? { -readonly [P in keyof T_6]: T_6[P]; } : never, z.core.$strip>;
        invalidates: readonly [`POST ${Path}/list`, "GET /talent/options"];
    };
    'POST upsert': {
        summary: string;
        input: z.ZodObject<({
            name: z.ZodString;
            enabled: z.ZodDefault<z.ZodBoolean>;
        } & Fields extends infer T_8 ? { -readonly [P_1 in keyof T_8]: T_8[P_1]; } : never) & {
            id: z.ZodOptional<z.ZodNullable<z.ZodInt32>>;
            revision: z.ZodOptional<z.ZodInt32>;
        } extends infer T_7 ? { -readonly [P_3 in keyof T_7]: T_7[P_3]; } : never, z.core.$strip>;
        output: z.ZodObject<{
            name: z.ZodString;
            enabled: z.ZodDefault<z.ZodBoolean>;
        } & Fields & {
            id: z.ZodInt32;
            order: z.ZodInt;
            revision: z.ZodInt;
        } extends infer T_9 ? { -readonly [P in keyof T_9]: T_9[P]; } : never, z.core.$strip>;
        invalidates: readonly [`POST ${Path}/list`, "GET /talent/options"];
    };
    'POST setEnabled': {
        summary: string;
        input: z.ZodObject<{
            id: z.ZodInt32;
            value: z.ZodBoolean;
        }, z.core.$strip>;
        output: z.ZodObject<{
            name: z.ZodString;
            enabled: z.ZodDefault<z.ZodBoolean>;
        } & Fields & {
            id: z.ZodInt32;
            order: z.ZodInt;
            revision: z.ZodInt;
        } extends infer T_10 ? { -readonly [P in keyof T_10]: T_10[P]; } : never, z.core.$strip>;
        invalidates: readonly [`POST ${Path}/list`, "GET /talent/options"];
    };
    'POST changeorder': {
        summary: string;
        input: z.ZodObject<{
            id: z.ZodInt32;
            direction: z.ZodEnum<{
                up: "up";
                down: "down";
            }>;
        }, z.core.$strip>;
        output: z.ZodNull;
        invalidates: readonly [`POST ${Path}/list`, "GET /talent/options"];
    };
    'POST moveOrderToIndex': {
        summary: string;
        input: z.ZodObject<{
            id: z.ZodInt32;
            index: z.ZodInt32;
        }, z.core.$strip>;
        output: z.ZodNull;
        invalidates: readonly [`POST ${Path}/list`, "GET /talent/options"];
    };
    'POST deleteAndReorder': {
        summary: string;
        input: z.ZodObject<{
            id: z.ZodInt32;
            revision: z.ZodOptional<z.ZodInt32>;
        }, z.core.$strip>;
        output: z.ZodNull;
        invalidates: readonly [`POST ${Path}/list`, "GET /talent/options"];
    };
    'DELETE delete': {
        summary: string;
        input: z.ZodObject<{
            id: z.ZodInt32;
            revision: z.ZodOptional<z.ZodInt32>;
        }, z.core.$strip>;
        output: z.ZodNull;
        invalidates: readonly [`POST ${Path}/list`, "GET /talent/options"];
    };
}>;

declare function refreshSession(): Promise<void>;

declare const refusal: (...messages: any[]) => () => Response;

declare const RELEASE_MAP_ID = "release-map";

declare type ReleaseAction = z.output<typeof releaseAction>;

declare const releaseAction: z.ZodEnum<{
    abort: "abort";
    withdraw: "withdraw";
    canary: "canary";
    release: "release";
    promote: "promote";
    rollback: "rollback";
}>;

declare const releaseCalls: any;

declare interface ReleaseMap<App extends AppOutline = AppOutline> {
    apps: Record<string, App>;
    ticket: string;
    preview?: Preview;
    flags?: Flags;
}

declare function reloadAtNextNavigation(): void;

declare type Remedy = z.output<typeof remedy>;

declare const remedy: z.ZodEnum<{
    retry: "retry";
    dismiss: "dismiss";
    recover: "recover";
    refundedByHand: "refundedByHand";
}>;

declare function rememberPath(path: string): void;

declare function renderPage(page: any, { url, path, ...userOptions }?: {
    url?: string | undefined;
    path?: any;
}): UserEvent;

declare function renewToken({ jwtToken }: Session): Promise<void>;

declare interface Reply<Data> {
    status: ResponseStatus;
    messages: string[];
    data: Data;
}

declare const reply: ({ httpStatus, status, messages, data, headers }: {
    httpStatus?: number | undefined;
    status?: 1 | undefined;
    messages?: never[] | undefined;
    data?: null | undefined;
    headers: any;
}) => () => Response;

declare const replyKey: (request: string, token?: string) => string;

declare const report: z.ZodObject<{
    from: z.ZodISODate;
    to: z.ZodISODate;
    today: z.ZodISODate;
    headings: z.ZodArray<z.ZodString>;
    measures: z.ZodArray<z.ZodObject<{
        label: z.ZodString;
        unit: z.ZodEnum<{
            count: "count";
            pence: "pence";
            percent: "percent";
            minutes: "minutes";
        }>;
        total: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>>;
    rows: z.ZodArray<z.ZodObject<{
        names: z.ZodArray<z.ZodString>;
        shortName: z.ZodString;
        values: z.ZodArray<z.ZodNullable<z.ZodNumber>>;
    }, z.core.$strip>>;
    rowCount: z.ZodInt;
}, z.core.$strip>;

declare type Report_2 = z.output<typeof report>;

declare const REPORT_REASONS: {
    readonly impersonation: "It is not who it claims to be";
    readonly misleading: "It is false or misleading";
    readonly offensive: "It is offensive or abusive";
    readonly spam: "It is spam or a scam";
    readonly other: "Something else";
};

declare const REPORTABLE: readonly ["profile", "post", "comment", "review"];

declare type Reportable = (typeof REPORTABLE)[number];

declare function ReportButton({ kind, id }: {
    kind: Reportable;
    id: number;
}): JSX.Element;

declare const reportCalls: any;

declare function ReportDialog({ kind, id, name, onClose }: ReportDialogProps): JSX.Element;

declare interface ReportDialogProps {
    kind: Reportable;
    id: number;
    name?: string;
    onClose: () => void;
}

export declare namespace reporting {
    export {
        ReportButton,
        ReportDialog,
        ReportRequestDialog
    }
}

declare type ReportName = keyof typeof REPORTS;

declare type ReportReason = keyof typeof REPORT_REASONS;

declare function ReportRequestDialog({ guid, onClose }: {
    guid: string;
    onClose: () => void;
}): JSX.Element;

declare const REPORTS: {
    readonly signups: {
        readonly tab: "Signups";
        readonly title: "Signups";
        readonly chart: "timeline";
        readonly about: "New organisations by kind, and new people, invited colleagues included. Deleted accounts are not counted.";
    };
    readonly subscriptions: {
        readonly tab: "Subscriptions";
        readonly title: "Trials and Subscriptions";
        readonly chart: "timeline";
        readonly about: "Players' trials, and the subscriptions of players and clubs. A trial has converted once the player has subscribed or has a club's seat.";
    };
    readonly funnel: {
        readonly tab: "Funnel";
        readonly title: "Enquiry Funnel";
        readonly chart: "funnel";
        readonly about: "How far the enquiries sent on these days have come since. An offer on a request is one, already answered.";
    };
    readonly requests: {
        readonly tab: "Funnel";
        readonly title: "Request Funnel";
        readonly chart: "funnel";
        readonly about: "How far the requests for offers made on these days have come since.";
    };
    readonly replies: {
        readonly tab: "Replies";
        readonly title: "Reply Time";
        readonly chart: "timeline";
        readonly about: "From an enquiry to the player's first answer or message. The times count only those that were answered, and offers on requests are left out.";
    };
    readonly fees: {
        readonly tab: "Fees";
        readonly title: "Fees";
        readonly chart: "timeline";
        readonly about: "The bookings completed on these days. Fees leave out travel costs and VAT.";
    };
    readonly clubs: {
        readonly tab: "Clubs";
        readonly title: "Club Shares";
        readonly chart: "ranking";
        readonly about: "What each club earned from its players' bookings that were completed on these days.";
    };
    readonly searches: {
        readonly tab: "Searches";
        readonly title: "Empty Searches";
        readonly chart: "ranking";
        readonly about: "Searches for a player that found nobody, by place and sport: where to recruit next.";
    };
};

declare const request: (guid: string) => string;

declare const request_2: z.ZodObject<{
    guid: z.ZodString;
    status: z.ZodEnum<{
        Expired: "Expired";
        Closed: "Closed";
        Open: "Open";
        Filled: "Filled";
        Removed: "Removed";
    }>;
    audience: z.ZodEnum<{
        club: "club";
        players: "players";
        open: "open";
    }>;
    buyerName: z.ZodString;
    topic: z.ZodString;
    place: z.ZodString;
    brief: z.ZodString;
    firstDay: z.ZodISODate;
    lastDay: z.ZodISODate;
    weekdays: z.ZodArray<z.ZodInt>;
    time: z.ZodNullable<z.ZodString>;
    hours: z.ZodNullable<z.ZodNumber>;
    budgetPence: z.ZodNullable<z.ZodInt>;
    wanted: z.ZodInt;
    createdAt: z.ZodISODateTime;
    expiresAt: z.ZodISODateTime;
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodInt;
        dueDate: z.ZodOptional<z.ZodISODate>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodInt;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const REQUEST_FAILED = "An error occurred processing the request.";

declare const REQUEST_LIMITS: {
    readonly days: 366;
    readonly nudges: 100;
};

declare const REQUEST_PARAMETERS: readonly ["players", "club", "topic", "place", "date", "hours", "budget", "sport", "career", "category"];

declare const REQUEST_QUEUE: {
    readonly noun: "reported request";
    readonly path: "/admin/moderation/requests?view=reported";
};

declare const REQUEST_STATUSES: readonly ["Open", "Filled", "Closed", "Expired", "Removed"];

declare const requestCalls: any;

declare type RequestForm = z.output<typeof requestForm>;

declare const requestForm: z.ZodObject<{
    audience: z.ZodEnum<{
        club: "club";
        players: "players";
        open: "open";
    }>;
    players: z.ZodDefault<z.ZodArray<z.ZodString>>;
    club: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodNullable<z.ZodGUID>>;
    firstDay: z.ZodISODate;
    lastDay: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodNullable<z.ZodISODate>>;
    weekdays: z.ZodDefault<z.ZodArray<z.ZodInt>>;
    time: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodNullable<z.ZodISOTime>>;
    hours: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    sport: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    career: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<"current" | "former" | null, string | null>>;
    category: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<"mens" | "womens" | null, string | null>>;
    budget: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        dueDate: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodLiteral<"">, z.ZodISODate]>>>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodDiscriminatedUnion<[z.ZodObject<{
        scope: z.ZodLiteral<"none">;
    }, z.core.$strip>, z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    }, z.core.$strip>], "scope">>;
    place: z.ZodString;
    topicId: z.ZodInt32;
    key: z.ZodString;
    wanted: z.ZodDefault<z.ZodInt>;
    brief: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodString>;
}, z.core.$strip>;

declare function requestOf(path: string, query: URLSearchParams): string;

declare type RequestParameters = Partial<Record<(typeof REQUEST_PARAMETERS)[number], string | null>>;

declare function requestPath(known?: RequestParameters): string;

declare type RequestRow = z.output<typeof requestRow>;

declare const requestRow: z.ZodObject<{
    guid: z.ZodString;
    status: z.ZodEnum<{
        Expired: "Expired";
        Closed: "Closed";
        Open: "Open";
        Filled: "Filled";
        Removed: "Removed";
    }>;
    audience: z.ZodEnum<{
        club: "club";
        players: "players";
        open: "open";
    }>;
    buyerName: z.ZodString;
    topic: z.ZodString;
    place: z.ZodString;
    brief: z.ZodString;
    firstDay: z.ZodISODate;
    lastDay: z.ZodISODate;
    weekdays: z.ZodArray<z.ZodInt>;
    time: z.ZodNullable<z.ZodString>;
    hours: z.ZodNullable<z.ZodNumber>;
    budgetPence: z.ZodNullable<z.ZodInt>;
    wanted: z.ZodInt;
    createdAt: z.ZodISODateTime;
    expiresAt: z.ZodISODateTime;
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodInt;
        dueDate: z.ZodOptional<z.ZodISODate>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodInt;
    }, z.core.$strip>>;
    askedOf: z.ZodString;
    offerCount: z.ZodInt;
    waitingCount: z.ZodInt;
    bookedCount: z.ZodInt;
}, z.core.$strip>;

declare const requests = "/requests";

declare const REQUESTS_PAGE_SIZE = 20;

declare type RequestStatus = (typeof REQUEST_STATUSES)[number];

declare const requiredLine: (message: string) => z.ZodString;

declare const requiredText: (message: string) => z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodString>;

declare const resetPassword: (key: string) => string;

declare const responseOf: ({ httpStatus, body }: PublicReply) => Response;

declare const ResponseStatus: {
    readonly Unknown: 0;
    readonly Ok: 1;
    readonly Warning: 2;
    readonly Error: 3;
    readonly Redirect: 4;
    readonly Unauthorized: 5;
};

declare type ResponseStatus = ValueOf<typeof ResponseStatus>;

declare function restoreSession(): void;

declare function returnFromGoogle(page: any, { answer, ...options }?: {
    answer?: string | undefined;
}): Promise<UserEvent>;

declare const review: z.ZodObject<{
    rating: z.ZodInt;
    text: z.ZodNullable<z.ZodString>;
    createdAt: z.ZodISODateTime;
}, z.core.$strip>;

declare const reviewForm: z.ZodObject<{
    rating: z.ZodInt;
    text: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
}, z.core.$strip>;

declare const revision: z.ZodOptional<z.ZodInt32>;

declare function rightsOf(isHost: boolean, tenants: TenantMembership[]): string;

declare const ROOT_ID = "root";

declare type RouteDeclaration = RouteRules<ComponentType, Extract<CallName, `GET ${string}`>> & ({
    page: string;
} | {
    redirectTo: string;
});

export declare namespace router {
    export {
        Link,
        Navigate,
        NavLink,
        useLocation,
        useNavigate,
        useParams,
        useSearchParams,
        LinkProps,
        usePageTitle,
        rememberPath,
        RouteDeclaration
    }
}

declare interface RouteRules<Icon = string, Call extends string = string> extends AccessRules {
    path: string;
    layout: Layout;
    title: string;
    description?: string;
    whenSignedIn?: string;
    duringOnboarding?: true;
    menus?: MenuEntry<Icon>[];
    serverRendered?: true;
    firstCalls?: FirstCall<Call>[];
}

declare function routesNear<Route extends {
    path: string;
}>(routes: Route[], pathname: string): Route[];

declare const runsForwards: z.core.$ZodCheck<{
    from?: string;
    to?: string;
}>;

declare type SafeStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

declare type Schema<Call, Part extends string> = Call extends Record<Part, infer Type> ? Type : never;

declare const SEARCH: {
    readonly pageSize: 24;
    readonly maxPageSize: 48;
    readonly maxPage: 200;
    readonly maxTextLength: 100;
    readonly maxHours: 24;
};

declare const SEARCH_SORTS: readonly ["recommended", "nearest", "price", "following"];

declare function SearchInput({ value, placeholder, onSearch }: SearchInputProps): JSX.Element;

declare interface SearchInputProps {
    value: string;
    placeholder?: string;
    onSearch: (text: string) => void;
}

declare type SearchQuery = z.output<typeof searchQuery>;

declare const searchQuery: z.ZodObject<{
    q: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    sport: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    place: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    miles: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    page: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    pageSize: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    career: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<"current" | "former" | null, string | null>>;
    category: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<"mens" | "womens" | null, string | null>>;
    topic: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    interest: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    hours: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    budget: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    date: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodNullable<z.ZodISODate>>;
    sort: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<"recommended" | "nearest" | "price" | "following" | null, string | null>>;
}, z.core.$strip>;

declare const searchResults: (list: any, { understood, ...overrides }?: {}) => {
    counts: {
        sport: {};
        career: {};
        topic: {};
        interest: {};
    };
    understood: any;
    nearest: null;
    list: any[];
    totalCount: number;
};

declare type SearchRow = z.output<typeof searchRow>;

declare const searchRow: z.ZodObject<{
    id: z.ZodInt;
    handle: z.ZodString;
    name: z.ZodString;
    subTitle: z.ZodString;
    headline: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    playerNumber: z.ZodNullable<z.ZodInt>;
    teamName: z.ZodNullable<z.ZodString>;
    clubLogoUrl: z.ZodNullable<z.ZodString>;
    sportsTypeLogo: z.ZodNullable<z.ZodString>;
    backgroundImageUrl: z.ZodNullable<z.ZodString>;
    town: z.ZodNullable<z.ZodString>;
    isVerified: z.ZodBoolean;
    isFictional: z.ZodBoolean;
    rating: z.ZodNullable<z.ZodObject<{
        average: z.ZodNumber;
        count: z.ZodInt;
    }, z.core.$strip>>;
    takesCards: z.ZodOptional<z.ZodBoolean>;
    vatPercent: z.ZodOptional<z.ZodInt>;
    claimToFame: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    miles: z.ZodNullable<z.ZodNumber>;
    estimatePence: z.ZodInt;
    estimateTopic: z.ZodString;
    isMinimumFee: z.ZodBoolean;
    socialFollowing: z.ZodNullable<z.ZodInt>;
    reasons: z.ZodArray<z.ZodString>;
    mentions: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;

declare type SearchSort = (typeof SEARCH_SORTS)[number];

declare function seatPricePence(annualPricePence: number): number;

declare const SECOND = 1000;

declare const SECOND_STEP_EVENT = "touchline:second-step";

declare const secondStep = "/two-step";

declare function Select({ className, ...rest }: ComponentProps<'select'>): JSX.Element;

declare function SelectField({ name, label, hint, optional, className, options, placeholder, ...rest }: SelectFieldProps): JSX.Element;

declare interface SelectFieldProps extends Bound<FieldProps & ComponentProps<'select'>> {
    options: readonly {
        value: string | number;
        label: string;
    }[];
    placeholder?: string;
}

declare type Seller = z.output<typeof seller>;

declare const seller: z.ZodObject<{
    name: z.ZodString;
    address: z.ZodNullable<z.ZodString>;
    companyNumber: z.ZodNullable<z.ZodString>;
    vatNumber: z.ZodNullable<z.ZodString>;
    email: z.ZodString;
    paymentDetails: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;

declare const SELLERS_PAGE_SIZE = 50;

declare const send: <Name extends CallName>(name: Name, input: CallInput<Name> | undefined, options?: CallOptions & {
    token?: string;
}) => Promise<Response>;

declare const SERVER_BUNDLE_FILE = "server.cjs";

declare interface ServerEntry {
    singletons: Record<string, unknown>;
    drawPage: (page: PageToDraw) => Promise<DrawnPage | null>;
}

declare interface Service<Calls> {
    call<Name extends keyof Calls>(name: Name, ...rest: Arguments<Calls[Name], {
        signal?: AbortSignal;
    }>): Promise<Output<Calls[Name]>>;
    useCall<Name extends keyof Calls>(name: Name, ...rest: Arguments<Calls[Name], Omit<UseQueryOptions<Output<Calls[Name]>>, 'queryKey' | 'queryFn'>>): UseQueryResult<Output<Calls[Name]>>;
    useAction<Name extends keyof Calls>(name: Name, options?: {
        onSuccess?: (data: Output<Calls[Name]>, input: Input<Calls[Name]>) => unknown;
        onError?: (error: Error) => unknown;
    }): UseMutationResult<Output<Calls[Name]>, Error, Input<Calls[Name]>>;
}

declare const SERVICE_WORKER_PATH = "/service-worker.js";

declare type ServiceCallName = `${'GET' | 'POST' | 'DELETE'} ${string}`;

declare const serviceCalls: any;

declare interface ServiceContract<Name> {
    input: z.ZodType<object, object>;
    output: z.ZodType;
    invalidates?: readonly Name[];
}

declare type ServiceContracts<Calls> = {
    [Name in keyof Calls]: Name extends `${string} /${string}` ? "Leave out the path's first slash" : Name extends ServiceCallName ? ServiceContract<keyof Calls> : 'Start with GET, POST or DELETE';
};

declare interface Session {
    jwtToken: string;
    receivedAt: number;
    refreshAt: number;
    user: User;
}

export declare namespace session {
    export {
        signOut,
        switchTenant,
        useFlag,
        useSignedInUser,
        useTenantStatus,
        useUser,
        readOnboardingStep,
        storeOnboardingStep,
        refreshSession,
        deviceStorage,
        tabStorage,
        startSession,
        tabDraft,
        User
    }
}

declare const SESSION_LOCK = "touchline-session";

declare const SESSION_STORAGE_KEY = "authSession";

declare const SET_APART_REASONS: {
    offline: string;
    extension: string;
    'other-origin': string;
    'no-stack': string;
};

declare interface SettingField {
    label: string;
    hint?: string;
    control: 'line' | 'optional-line' | 'number' | 'pounds' | 'switch' | 'markdown';
    rule: z.ZodType<SettingValue>;
}

declare const settingsCalls: any;

declare type SettingsSection = keyof typeof SITE_SETTINGS;

declare type SettingValue = string | number | boolean | null;

declare const sharedQuote: (key: string) => string;

declare function ShareTerms(terms: ShareTermsProps): JSX.Element;

declare interface ShareTermsProps {
    option: PartnershipOption;
    pricePence?: number;
    trialDays?: number;
}

declare type SheetRow = z.output<typeof sheetRow>;

declare const sheetRow: z.ZodObject<{
    row: z.ZodInt;
    firstName: z.ZodString;
    lastName: z.ZodString;
    email: z.ZodString;
    groups: z.ZodOptional<z.ZodArray<z.ZodString>>;
    problems: z.ZodArray<z.ZodString>;
}, z.core.$strip>;

declare const SHELL = "shell";

export declare namespace shell {
    export {
        useSite,
        responseOf,
        takeRepliesFrom,
        createQueryClient,
        queryClient,
        useRateLimitWaits,
        isFinal,
        readReply,
        SECOND_STEP_EVENT,
        send,
        SESSION_STORAGE_KEY,
        announceHistoryMoves,
        useTitleOverride,
        forgetRememberedPath,
        inheritRememberedPath,
        readRememberedPath,
        endImpersonation,
        finishSignOut,
        createDocumentStore,
        NO_FLAGS,
        useFlags,
        isRefreshDue,
        renewToken,
        currentSession,
        identityOf,
        restoreSession,
        useSessionStore,
        FillsContext
    }
}

declare const SHELL_MOUNTED_EVENT = "touchline:mounted";

declare const SHELL_PATHS: string[];

declare const SHORTLIST_KEY = "shortlist";

declare type Side = (typeof SIDES)[number];

declare const SIDES: readonly ["buyer", "player"];

declare const signedIn: z.ZodObject<{
    jwtToken: z.ZodString;
}, z.core.$strip>;

declare function signIn(claims: any, tenantStatus: any): void;

declare function signOut(): Promise<void>;

declare const signup = "/signup";

declare function signupWith<Fields extends z.ZodRawShape>(fields: Fields): z.ZodDiscriminatedUnion<[z.ZodObject<(("firstName" | "lastName" | "phone" | "tenantAccountType" | "companyName" | "handle" | "dateOfBirth" | "termsAccepted" | "privacyPolicyAccepted" | "consentToHelpEmails" | "consentToMarketingEmails") & keyof Fields extends never ? {
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    firstName: z.ZodString;
    lastName: z.ZodString;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    tenantAccountType: z.ZodLiteral<2>;
    companyName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    handle: z.ZodString;
    dateOfBirth: z.ZodString;
} & { -readonly [P in keyof Fields]: Fields[P]; } : ({
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    firstName: z.ZodString;
    lastName: z.ZodString;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    tenantAccountType: z.ZodLiteral<2>;
    companyName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    handle: z.ZodString;
    dateOfBirth: z.ZodString;
} extends infer T_1 extends z.core.util.SomeObject ? { [K in keyof T_1 as K extends keyof Fields ? never : K]: T_1[K]; } : never) & { [K_1 in keyof { -readonly [P in keyof Fields]: Fields[P]; }]: { -readonly [P in keyof Fields]: Fields[P]; }[K_1]; }) extends infer T ? { [k in keyof T]: T[k]; } : never, z.core.$strip>, z.ZodObject<(("firstName" | "lastName" | "phone" | "tenantAccountType" | "companyName" | "handle" | "dateOfBirth" | "termsAccepted" | "privacyPolicyAccepted" | "consentToHelpEmails" | "consentToMarketingEmails") & keyof Fields extends never ? {
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    firstName: z.ZodString;
    lastName: z.ZodString;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    handle: z.ZodString;
    dateOfBirth: z.ZodString;
    tenantAccountType: z.ZodLiteral<1>;
    companyName: z.ZodString;
} & { -readonly [P in keyof Fields]: Fields[P]; } : ({
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    firstName: z.ZodString;
    lastName: z.ZodString;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    handle: z.ZodString;
    dateOfBirth: z.ZodString;
    tenantAccountType: z.ZodLiteral<1>;
    companyName: z.ZodString;
} extends infer T_3 extends z.core.util.SomeObject ? { [K_2 in keyof T_3 as K_2 extends keyof Fields ? never : K_2]: T_3[K_2]; } : never) & { [K_1 in keyof { -readonly [P in keyof Fields]: Fields[P]; }]: { -readonly [P in keyof Fields]: Fields[P]; }[K_1]; }) extends infer T_2 ? { [k_1 in keyof T_2]: T_2[k_1]; } : never, z.core.$strip>, z.ZodObject<(("firstName" | "lastName" | "phone" | "tenantAccountType" | "companyName" | "termsAccepted" | "privacyPolicyAccepted" | "consentToHelpEmails" | "consentToMarketingEmails" | "isAdult") & keyof Fields extends never ? {
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    firstName: z.ZodString;
    lastName: z.ZodString;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    tenantAccountType: z.ZodLiteral<3>;
    companyName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    isAdult: z.ZodBoolean;
} & { -readonly [P in keyof Fields]: Fields[P]; } : ({
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    firstName: z.ZodString;
    lastName: z.ZodString;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    tenantAccountType: z.ZodLiteral<3>;
    companyName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    isAdult: z.ZodBoolean;
} extends infer T_5 extends z.core.util.SomeObject ? { [K_3 in keyof T_5 as K_3 extends keyof Fields ? never : K_3]: T_5[K_3]; } : never) & { [K_1 in keyof { -readonly [P in keyof Fields]: Fields[P]; }]: { -readonly [P in keyof Fields]: Fields[P]; }[K_1]; }) extends infer T_4 ? { [k_2 in keyof T_4]: T_4[k_2]; } : never, z.core.$strip>], "tenantAccountType">;

declare function singleLine(message?: string): z.ZodString;

declare interface Site {
    configuration: Configuration | null;
    isUpdated: boolean;
}

declare const SITE_SETTINGS: {
    general: {
        SITE_NAME: SettingField;
        SUPPORT_EMAIL: SettingField;
        SUPPORT_URL: SettingField;
        CONTACT_URL: SettingField;
        MINIMUM_PASSWORD_LENGTH: SettingField;
        REFUSE_COMMON_PASSWORDS: SettingField;
    };
    pricing: {
        PLAYER_PRICE_PENCE: SettingField;
        TRIAL_DAYS: SettingField;
        PAST_DUE_GRACE_DAYS: SettingField;
        RENEWAL_REMINDER_DAYS: SettingField;
        BOOKING_PAYMENTS: SettingField;
        SITE_FEE_PERCENT: SettingField;
    };
    timers: {
        ENQUIRY_SILENCE_DAYS: SettingField;
        BOOKING_CONFIRMATION_DAYS: SettingField;
        BOOKING_REMINDER_HOURS: SettingField;
        FREE_CANCELLATION_DAYS: SettingField;
        LATE_CANCELLATION_PERCENT: SettingField;
        INVITATION_DAYS: SettingField;
        ACTIVATION_DAYS: SettingField;
        PASSWORD_RESET_MINUTES: SettingField;
        EMAIL_CODE_MINUTES: SettingField;
        EMAIL_CODE_TRIES: SettingField;
        IMPERSONATION_MINUTES: SettingField;
    };
    marketing: {
        FIGURE_MARKET: SettingField;
        FIGURE_ATTENDANCE: SettingField;
        FIGURE_FOLLOWERS: SettingField;
        FIGURE_TIME: SettingField;
        FIGURE_NETWORK: SettingField;
        FIGURE_CLUB_NETWORK: SettingField;
        FIGURE_SOURCES: SettingField;
    };
    legal: {
        OPERATOR_NAME: SettingField;
        OPERATOR_COMPANY_NUMBER: SettingField;
        OPERATOR_ADDRESS: SettingField;
        OPERATOR_VAT_NUMBER: SettingField;
        TERMS_TEXT: SettingField;
        PRIVACY_TEXT: SettingField;
        PRIVACY_POLICY_VERSION: SettingField;
        TERMS_URL: SettingField;
        PRIVACY_POLICY_URL: SettingField;
    };
    outside: {
        GRAVATAR: SettingField;
        GOOGLE_TAG_MANAGER_ID: SettingField;
        SESSION_RECORDING_APP_ID: SettingField;
    };
};

declare type SiteSettingName = {
    [S in SettingsSection]: keyof (typeof SITE_SETTINGS)[S];
}[SettingsSection];

declare type Slot = z.output<typeof slot>;

declare const slot: z.ZodObject<{
    version: z.ZodString;
    earlier: z.ZodArray<z.ZodString>;
    canary: z.ZodOptional<z.ZodObject<{
        version: z.ZodString;
        percent: z.ZodOptional<z.ZodNumber>;
        tenantId: z.ZodOptional<z.ZodInt>;
        otherTenantIds: z.ZodOptional<z.ZodArray<z.ZodInt>>;
        since: z.ZodISODateTime;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare function Slot_2<Name extends SlotName>({ name, context, }: SlotProps<Name> & (object extends SlotContexts[Name] ? unknown : {
    context: unknown;
})): ReactNode;

declare interface SlotContexts {
    'dashboard.cards': object;
    'athlete.sections': {
        athlete: CallOutput<'GET /talent/athlete'>;
    };
    'club.sections': {
        club: CallOutput<'GET /talent/club'>;
    };
    [badge: `menu.badge:/${string}`]: object;
}

declare type SlotName = keyof SlotContexts;

declare interface SlotProps<Name extends SlotName> {
    name: Name;
    context?: SlotContexts[Name];
}

export declare namespace slots {
    export {
        FillDeclaration,
        SlotContexts,
        SlotName,
        Slot_2 as Slot
    }
}

declare const SLOW_PAINT_MS: number;

declare const SOCIAL_NETWORKS: {
    readonly instagram: {
        readonly label: "Instagram";
        readonly hosts: readonly ["instagram.com"];
        readonly profileUrl: "https://instagram.com/";
    };
    readonly x: {
        readonly label: "X";
        readonly hosts: readonly ["x.com", "twitter.com"];
        readonly profileUrl: "https://x.com/";
    };
    readonly tiktok: {
        readonly label: "TikTok";
        readonly hosts: readonly ["tiktok.com"];
        readonly profileUrl: "https://www.tiktok.com/@";
    };
    readonly youtube: {
        readonly label: "YouTube";
        readonly hosts: readonly ["youtube.com", "youtu.be"];
        readonly profileUrl: "https://www.youtube.com/@";
    };
    readonly linkedin: {
        readonly label: "LinkedIn";
        readonly hosts: readonly ["linkedin.com"];
        readonly profileUrl: "https://www.linkedin.com/in/";
    };
};

declare function socialLink(network: SocialNetwork, pasted: string): string | null;

declare type SocialLinks = Partial<Record<SocialNetwork, string>>;

declare type SocialNetwork = keyof typeof SOCIAL_NETWORKS;

declare type Source = (request: string | undefined, token?: string) => Promise<Response | undefined> | undefined;

declare const SOURCE_COMMIT_FILE = "source-commit.json";

declare type SourceCommit = z.output<typeof sourceCommit>;

declare const sourceCommit: z.ZodObject<{
    commit: z.ZodString;
    author: z.ZodString;
    isClean: z.ZodBoolean;
}, z.core.$strip>;

declare function Spinner(): JSX.Element;

declare type Split = ReturnType<typeof splitPrice>;

declare function splitPrice({ feePence, travelPence }: Price, rates: Rates): {
    feePence: number;
    travelPence: number;
    vatPence: number;
    totalPence: number;
    clubSharePence: number;
    siteFeePence: number;
    netPence: number;
    takeHomePence: number;
    toPlayerPence: number;
};

declare function splitText(text: string): TextPart[];

declare const sport: z.ZodObject<{
    name: z.ZodString;
    enabled: z.ZodDefault<z.ZodBoolean>;
    family: z.ZodDefault<z.ZodString>;
    keywords: z.ZodDefault<z.ZodString>;
}, z.core.$strip>;

declare function SportArt({ sport, className }: SportArtProps): JSX.Element;

declare interface SportArtProps {
    sport: string | null;
    className?: string;
}

export declare namespace squad {
    export {
        ClubTerms,
        GroupField,
        InvitePlayers,
        ShareTerms,
        SquadInvitation,
        useSquadSheet,
        SquadSheet
    }
}

declare const squad_2 = "/squad";

declare const SQUAD_PAGE_SIZE = 48;

declare const SQUAD_SHEET_LIMITS: {
    readonly players: 1000;
    readonly characters: 500000;
    readonly workbookMegabytes: 5;
};

declare const squadBookings = "/squad/bookings";

declare function SquadInvitation({ invitation, linkKey: key, onAnswer }: SquadInvitationProps): JSX.Element;

declare interface SquadInvitationProps {
    invitation: CallOutput<'GET /clubs/getMyClub'>['invitations'][number];
    linkKey?: string;
    onAnswer?: () => unknown;
}

declare const squadMember: z.ZodObject<{
    id: z.ZodInt;
    name: z.ZodString;
    email: z.ZodNullable<z.ZodString>;
    status: z.ZodEnum<{
        Declined: "Declined";
        Expired: "Expired";
        Invited: "Invited";
        Named: "Named";
        Joined: "Joined";
    }>;
    isWaiting: z.ZodOptional<z.ZodBoolean>;
    option: z.ZodNullable<z.ZodLiteral<2 | 3 | 1>>;
    requestedOption: z.ZodOptional<z.ZodNullable<z.ZodLiteral<2 | 3 | 1>>>;
    isPaidFor: z.ZodOptional<z.ZodBoolean>;
    paidByClub: z.ZodBoolean;
    groups: z.ZodOptional<z.ZodArray<z.ZodString>>;
    handle: z.ZodNullable<z.ZodString>;
    stepsLeft: z.ZodArray<z.ZodString>;
}, z.core.$strip>;

declare type SquadPlayer = z.output<typeof squadPlayer>;

declare const squadPlayer: z.ZodObject<{
    firstName: z.ZodString;
    lastName: z.ZodString;
    email: z.ZodString;
}, z.core.$strip>;

declare const squadRequest: z.ZodObject<{
    page: z.ZodDefault<z.ZodInt32>;
    pageSize: z.ZodDefault<z.ZodInt>;
    searchString: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    status: z.ZodOptional<z.ZodEnum<{
        Declined: "Declined";
        Expired: "Expired";
        Invited: "Invited";
        Named: "Named";
        Joined: "Joined";
    }>>;
    group: z.ZodOptional<z.ZodString>;
    isPaidFor: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;

declare const squadRequest_2: (guid: string) => string;

declare const squadRequests = "/requests/squad";

declare type SquadSheet = ReturnType<typeof useSquadSheet>;

declare function Stack({ className, ...rest }: LayoutProps): JSX.Element;

declare type Standing = Subscription_2['standing'];

declare function startSession(jwtToken: string): void;

declare function Stat({ label, value, hint, className }: StatProps): JSX.Element;

declare type Statement = z.output<typeof statement>;

declare const statement: z.ZodObject<{
    payee: z.ZodEnum<{
        player: "player";
        club: "club";
    }>;
    month: z.ZodString;
    thisMonth: z.ZodString;
    totals: z.ZodObject<{
        feePence: z.ZodInt;
        clubSharePence: z.ZodInt;
        netPence: z.ZodInt;
        travelPence: z.ZodInt;
        vatPence: z.ZodOptional<z.ZodInt>;
        siteFeePence: z.ZodOptional<z.ZodInt>;
        outstandingPence: z.ZodInt;
    }, z.core.$strip>;
    payers: z.ZodArray<z.ZodObject<{
        feePence: z.ZodInt;
        clubSharePence: z.ZodInt;
        netPence: z.ZodInt;
        travelPence: z.ZodInt;
        vatPence: z.ZodOptional<z.ZodInt>;
        siteFeePence: z.ZodOptional<z.ZodInt>;
        outstandingPence: z.ZodInt;
        id: z.ZodNullable<z.ZodInt>;
        name: z.ZodString;
        bookings: z.ZodInt;
    }, z.core.$strip>>;
    lines: z.ZodArray<z.ZodObject<{
        feePence: z.ZodInt;
        clubSharePence: z.ZodInt;
        netPence: z.ZodInt;
        travelPence: z.ZodInt;
        vatPence: z.ZodOptional<z.ZodInt>;
        siteFeePence: z.ZodOptional<z.ZodInt>;
        outstandingPence: z.ZodInt;
        guid: z.ZodString;
        reference: z.ZodString;
        completedAt: z.ZodISODateTime;
        topic: z.ZodString;
        payer: z.ZodString;
        isClubPaid: z.ZodBoolean;
        isPaidByCard: z.ZodOptional<z.ZodBoolean>;
        isCancelled: z.ZodOptional<z.ZodBoolean>;
        saidPaidAt: z.ZodOptional<z.ZodNullable<z.ZodISODateTime>>;
    }, z.core.$strip>>;
    months: z.ZodArray<z.ZodObject<{
        month: z.ZodString;
        earnedPence: z.ZodInt;
        outstandingPence: z.ZodInt;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare type StatementLine = z.output<typeof line>;

declare interface StatProps {
    label: string;
    value: ReactNode;
    hint?: ReactNode;
    className?: string;
}

declare type Status = (typeof STATUSES)[number];

declare const STATUSES: readonly ["Sent", "Countered", "Booked", "Disputed", "Completed", "Declined", "Withdrawn", "Expired", "Closed", "Cancelled"];

declare const step: z.ZodObject<{
    id: z.ZodString;
    title: z.ZodString;
    isDone: z.ZodBoolean;
    notes: z.ZodArray<z.ZodString>;
    link: z.ZodOptional<z.ZodObject<{
        label: z.ZodString;
        path: z.ZodString;
    }, z.core.$strip>>;
    declaration: z.ZodOptional<z.ZodObject<{
        label: z.ZodString;
        isMade: z.ZodBoolean;
    }, z.core.$strip>>;
    isService: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;

declare function StepIndicator({ steps, current }: StepIndicatorProps): JSX.Element;

declare interface StepIndicatorProps {
    steps: readonly string[];
    current: number;
}

declare const STORAGE_SETTLES_MS = 200;

declare function storeOnboardingStep(userGuid: string, step: number): void;

declare type Subscription = Omit<TenantStatus, 'isOnboarding' | 'needsClubSetup' | 'paymentCustomerId' | 'asOf'>;

declare const subscription: z.ZodObject<{
    standing: z.ZodDiscriminatedUnion<[z.ZodObject<{
        state: z.ZodLiteral<"free">;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"paid-by-club">;
        clubName: z.ZodString;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"trial">;
        until: z.ZodISODateTime;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"active">;
        until: z.ZodISODateTime;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"ending">;
        until: z.ZodISODateTime;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"handing-over">;
        until: z.ZodISODateTime;
        clubName: z.ZodString;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"past-due">;
        until: z.ZodISODateTime;
    }, z.core.$strip>, z.ZodObject<{
        state: z.ZodLiteral<"expired">;
    }, z.core.$strip>], "state">;
    seatPence: z.ZodInt;
    seats: z.ZodInt;
    renewalPence: z.ZodOptional<z.ZodInt>;
    vatPercent: z.ZodOptional<z.ZodInt>;
    paymentCustomerId: z.ZodNullable<z.ZodString>;
    takesPayments: z.ZodBoolean;
}, z.core.$strip>;

declare type Subscription_2 = z.output<typeof subscription>;

declare const SUBSCRIPTION_CHECK_MS: number;

declare function subTitleOf(sportName: string | null | undefined, career: Career): string;

declare const support = "/support";

declare function Switch(props: CheckboxProps): JSX.Element;

declare function SwitchField(props: Bound<CheckboxProps>): JSX.Element;

declare function switchOn(...flags: any[]): void;

declare function switchTenant(id: number | string): Promise<void>;

declare interface Tab {
    to: string;
    label: ReactNode;
    current?: boolean;
}

declare function tabDraft<Value>(name: string, lifetimeMs?: number): {
    read(): Value | undefined;
    save: (value: Value) => void;
    discard: () => void;
};

declare function Table<Row>({ caption, columns, rows, rowKey, empty }: TableProps<Row>): string | number | bigint | true | JSX.Element | Iterable<ReactNode> | Promise<string | number | bigint | boolean | ReactPortal | ReactElement<unknown, string | JSXElementConstructor<any>> | Iterable<ReactNode> | null | undefined>;

declare const table: {
    accept: {
        from: ("Declined" | "Expired" | "Sent" | "Countered" | "Booked" | "Disputed" | "Completed" | "Withdrawn" | "Closed" | "Cancelled")[];
        to: "Booked";
        by: readonly ["buyer", "player"];
        needs: "turn";
        when: "beforeStart";
        terms: "accepts";
    };
    counter: {
        from: ("Declined" | "Expired" | "Sent" | "Countered" | "Booked" | "Disputed" | "Completed" | "Withdrawn" | "Closed" | "Cancelled")[];
        to: "Countered";
        by: readonly ["buyer", "player"];
        needs: "turn";
        when: "beforeStart";
        terms: "offers";
    };
    decline: {
        from: ("Declined" | "Expired" | "Sent" | "Countered" | "Booked" | "Disputed" | "Completed" | "Withdrawn" | "Closed" | "Cancelled")[];
        to: "Declined";
        by: "player"[];
    };
    withdraw: {
        from: ("Declined" | "Expired" | "Sent" | "Countered" | "Booked" | "Disputed" | "Completed" | "Withdrawn" | "Closed" | "Cancelled")[];
        to: "Withdrawn";
        by: "buyer"[];
    };
    expire: {
        from: ("Declined" | "Expired" | "Sent" | "Countered" | "Booked" | "Disputed" | "Completed" | "Withdrawn" | "Closed" | "Cancelled")[];
        to: "Expired";
        by: "site"[];
    };
    close: {
        from: ("Declined" | "Expired" | "Sent" | "Countered" | "Booked" | "Disputed" | "Completed" | "Withdrawn" | "Closed" | "Cancelled")[];
        to: "Closed";
        by: "site"[];
    };
    acceptChange: {
        from: "Booked"[];
        to: "Booked";
        by: readonly ["buyer", "player"];
        needs: "turn";
        when: "beforeStart";
        terms: "accepts";
    };
    dropChange: {
        from: "Booked"[];
        to: "Booked";
        by: ("buyer" | "player" | "site")[];
        needs: "offer";
    };
    proposeChange: {
        from: "Booked"[];
        to: "Booked";
        by: readonly ["buyer", "player"];
        when: "beforeStart";
        terms: "offers";
    };
    complete: {
        from: "Booked"[];
        to: "Completed";
        by: ("buyer" | "site")[];
        when: "afterEnd";
    };
    dispute: {
        from: "Booked"[];
        to: "Disputed";
        by: readonly ["buyer", "player"];
        when: "afterStart";
        needsReason: true;
    };
    cancel: {
        from: "Booked"[];
        to: "Cancelled";
        by: readonly ["buyer", "player"];
        when: "beforeStart";
        needsReason: true;
    };
    settleCompleted: {
        from: "Disputed"[];
        to: "Completed";
        by: "host"[];
        needsReason: true;
    };
    settleCancelled: {
        from: "Disputed"[];
        to: "Cancelled";
        by: "host"[];
        needsReason: true;
    };
};

declare interface TableProps<Row> {
    caption: string;
    columns: Column<Row>[];
    rows: readonly Row[];
    rowKey: (row: Row) => Key;
    empty?: ReactNode;
}

declare function Tabs({ label, tabs }: {
    label: string;
    tabs: Tab[];
}): JSX.Element;

declare const tabStorage: SafeStorage;

declare function takeRepliesFrom(next: Source | undefined): void;

declare type Takings = z.output<typeof takings>;

declare const takings: z.ZodObject<{
    bookings: z.ZodInt;
    feePence: z.ZodInt;
    travelPence: z.ZodInt;
    vatPence: z.ZodInt;
    clubSharePence: z.ZodInt;
    siteFeePence: z.ZodInt;
    receivedPence: z.ZodInt;
}, z.core.$strip>;

declare const TALENT_OPTIONS: {
    sports: {
        slug: string;
        name: string;
    }[];
    sportFamilies: {
        slug: string;
        name: string;
    }[];
    interests: {
        slug: string;
        name: string;
    }[];
    topics: {
        id: number;
        slug: string;
        name: string;
        isRemote: boolean;
    }[];
};

declare const talentCalls: any;

declare const talentInSport: (sport: string) => string;

declare const talentInTown: (sport: string, town: string) => string;

declare const task: z.ZodObject<{
    id: z.ZodString;
    title: z.ZodString;
    description: z.ZodString;
    path: z.ZodString;
    action: z.ZodString;
    order: z.ZodNumber;
}, z.core.$strip>;

declare const taxYearDays: (first: number) => {
    from: string;
    to: string;
};

declare function taxYearOf(day: string): number;

declare type TeamQuery = z.output<typeof teamQuery>;

declare const teamQuery: z.ZodObject<{
    q: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    sport: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    place: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    miles: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    page: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    pageSize: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
}, z.core.$strip>;

declare type Tenant = z.output<typeof tenant>;

declare const tenant: z.ZodObject<{
    id: z.ZodInt;
    guid: z.ZodGUID;
    tenantAccountType: z.ZodEnum<{
        readonly Unknown: 0;
        readonly Club: 1;
        readonly Individual: 2;
        readonly Company: 3;
    }>;
    name: z.ZodString;
    email: z.ZodNullable<z.ZodString>;
    contactName: z.ZodNullable<z.ZodString>;
    contactPhone: z.ZodNullable<z.ZodString>;
    companyNumber: z.ZodNullable<z.ZodString>;
    vatNumber: z.ZodNullable<z.ZodString>;
    website: z.ZodNullable<z.ZodString>;
    logoUrl: z.ZodNullable<z.ZodString>;
    publicProfilePath: z.ZodNullable<z.ZodString>;
    enabled: z.ZodBoolean;
    sendingEmailsEnabled: z.ZodBoolean;
    isTrialing: z.ZodBoolean;
}, z.core.$strip>;

declare const tenantCalls: any;

declare interface TenantMembership {
    id: number;
    guid: string;
    name: string;
    owner: boolean;
    userRole: UserRole;
    tenantAccountType: TenantType;
}

declare const tenantsOf: ({ tenantId, otherTenantIds }: Audience) => number[];

declare type TenantStatus = z.output<typeof tenantStatus>;

declare const tenantStatus: z.ZodObject<{
    isOnboarding: z.ZodBoolean;
    needsClubSetup: z.ZodBoolean;
    isTrialing: z.ZodBoolean;
    trialEndDate: z.ZodNullable<z.ZodISODateTime>;
    subscriptionStatus: z.ZodNullable<z.ZodString>;
    cancelAtPeriodEnd: z.ZodBoolean;
    currentPeriodEndDate: z.ZodNullable<z.ZodISODateTime>;
    graceEndDate: z.ZodNullable<z.ZodISODateTime>;
    paymentCustomerId: z.ZodNullable<z.ZodString>;
    canExpire: z.ZodBoolean;
    asOf: z.ZodISODateTime;
}, z.core.$strip>;

declare const TenantType: {
    readonly Unknown: 0;
    readonly Club: 1;
    readonly Individual: 2;
    readonly Company: 3;
};

declare type TenantType = ValueOf<typeof TenantType>;

declare const tenantUser: z.ZodObject<{
    tenantId: z.ZodInt;
    userRole: z.ZodEnum<{
        readonly User: 0;
        readonly Administrator: 1;
    }>;
    loginEnabled: z.ZodBoolean;
    owner: z.ZodBoolean;
    lastLoginDate: z.ZodNullable<z.ZodISODateTime>;
}, z.core.$strip>;

declare type Terms = z.output<typeof terms>;

declare const terms: z.ZodObject<{
    cancellation: z.ZodOptional<z.ZodObject<{
        freeDays: z.ZodInt;
        lateFeePercent: z.ZodInt;
    }, z.core.$strip>>;
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodInt;
        dueDate: z.ZodOptional<z.ZodISODate>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodInt;
    }, z.core.$strip>>;
    startsAt: z.ZodISODateTime;
    endsAt: z.ZodISODateTime;
    place: z.ZodString;
    feePence: z.ZodInt;
    travelPence: z.ZodInt;
    vatPercent: z.ZodOptional<z.ZodInt>;
}, z.core.$strip>;

declare const terms_2 = "/terms";

declare const termsAsText: (terms: Terms, earlier?: Terms) => string[];

declare type TermsForm = z.output<typeof termsForm>;

declare const termsForm: z.ZodObject<{
    cancellation: z.ZodOptional<z.ZodObject<{
        freeDays: z.ZodInt;
        lateFeePercent: z.ZodInt;
    }, z.core.$strip>>;
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        dueDate: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodLiteral<"">, z.ZodISODate]>>>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodDiscriminatedUnion<[z.ZodObject<{
        scope: z.ZodLiteral<"none">;
    }, z.core.$strip>, z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    }, z.core.$strip>], "scope">>;
    date: z.ZodISODate;
    time: z.ZodISOTime;
    hours: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    place: z.ZodString;
    fee: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    travel: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
}, z.core.$strip>;

export declare namespace testing {
    export {
        aMembership,
        anOrganisation,
        aSubscription,
        aUser,
        aThread,
        aThreadEvent,
        BOOKING_TERMS,
        fakeApi,
        inputsOf,
        networkFailure,
        offContract,
        refusal,
        reply,
        aPendingFile,
        aPicture,
        aPreset,
        fakePictures,
        aGuid,
        aTenant,
        aTenantStatus,
        aToken,
        CONFIGURATION,
        listOf_2 as listOf,
        offerGoogle,
        returnFromGoogle,
        aPost,
        pageOf,
        configure,
        renderPage,
        signIn,
        switchOn,
        anOffer,
        aRequest,
        fill,
        aChecklist,
        aMatch,
        anAthlete,
        anOwnProfile,
        searchResults,
        TALENT_OPTIONS
    }
}

declare function Text_2({ as: Tag, muted, small, className, ...rest }: TextProps): JSX.Element;

declare function Textarea({ className, ...rest }: ComponentProps<'textarea'>): JSX.Element;

declare function TextareaField({ name, label, hint, optional, className, ...rest }: Bound<FieldProps & ComponentProps<'textarea'>>): JSX.Element;

declare function TextButton({ className, ...rest }: ComponentProps<'button'>): JSX.Element;

declare function TextField({ name, label, hint, optional, className, ...rest }: TextFieldProps): JSX.Element;

declare type TextFieldProps = Bound<FieldProps & InputProps>;

declare interface TextPart {
    kind: 'text' | 'link' | 'hashtag';
    text: string;
}

declare interface TextProps extends HTMLAttributes<HTMLElement> {
    as?: 'p' | 'span' | 'div';
    muted?: boolean;
    small?: boolean;
}

declare const TEXTS: {
    ok: string;
    yes: string;
    no: string;
    cancel: string;
};

declare type Thread = z.output<typeof thread>;

declare const thread: z.ZodObject<{
    guid: z.ZodString;
    status: z.ZodEnum<{
        Declined: "Declined";
        Expired: "Expired";
        Sent: "Sent";
        Countered: "Countered";
        Booked: "Booked";
        Disputed: "Disputed";
        Completed: "Completed";
        Withdrawn: "Withdrawn";
        Closed: "Closed";
        Cancelled: "Cancelled";
    }>;
    topic: z.ZodString;
    terms: z.ZodObject<{
        cancellation: z.ZodOptional<z.ZodObject<{
            freeDays: z.ZodInt;
            lateFeePercent: z.ZodInt;
        }, z.core.$strip>>;
        deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
            what: z.ZodString;
            quantity: z.ZodInt;
            dueDate: z.ZodOptional<z.ZodISODate>;
        }, z.core.$strip>>>;
        usage: z.ZodOptional<z.ZodObject<{
            scope: z.ZodEnum<{
                own: "own";
                paid: "paid";
            }>;
            months: z.ZodInt;
        }, z.core.$strip>>;
        startsAt: z.ZodISODateTime;
        endsAt: z.ZodISODateTime;
        place: z.ZodString;
        feePence: z.ZodInt;
        travelPence: z.ZodInt;
        vatPercent: z.ZodOptional<z.ZodInt>;
    }, z.core.$strip>;
    waitingFor: z.ZodNullable<z.ZodEnum<{
        buyer: "buyer";
        player: "player";
    }>>;
    updatedAt: z.ZodISODateTime;
    reference: z.ZodString;
    reader: z.ZodEnum<{
        buyer: "buyer";
        player: "player";
        host: "host";
        site: "site";
    }>;
    actions: z.ZodArray<z.ZodEnum<{
        accept: "accept";
        counter: "counter";
        decline: "decline";
        withdraw: "withdraw";
        expire: "expire";
        close: "close";
        acceptChange: "acceptChange";
        dropChange: "dropChange";
        proposeChange: "proposeChange";
        complete: "complete";
        dispute: "dispute";
        cancel: "cancel";
        settleCompleted: "settleCompleted";
        settleCancelled: "settleCancelled";
    }>>;
    version: z.ZodInt;
    proposal: z.ZodNullable<z.ZodObject<{
        cancellation: z.ZodOptional<z.ZodObject<{
            freeDays: z.ZodInt;
            lateFeePercent: z.ZodInt;
        }, z.core.$strip>>;
        deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
            what: z.ZodString;
            quantity: z.ZodInt;
            dueDate: z.ZodOptional<z.ZodISODate>;
        }, z.core.$strip>>>;
        usage: z.ZodOptional<z.ZodObject<{
            scope: z.ZodEnum<{
                own: "own";
                paid: "paid";
            }>;
            months: z.ZodInt;
        }, z.core.$strip>>;
        startsAt: z.ZodISODateTime;
        endsAt: z.ZodISODateTime;
        place: z.ZodString;
        feePence: z.ZodInt;
        travelPence: z.ZodInt;
        vatPercent: z.ZodOptional<z.ZodInt>;
    }, z.core.$strip>>;
    warning: z.ZodOptional<z.ZodString>;
    dueAt: z.ZodNullable<z.ZodISODateTime>;
    owed: z.ZodOptional<z.ZodObject<{
        feePence: z.ZodInt;
        travelPence: z.ZodInt;
    }, z.core.$strip>>;
    cancellationFeePence: z.ZodOptional<z.ZodInt>;
    unread: z.ZodInt;
    topicId: z.ZodNullable<z.ZodInt>;
    deliveries: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        links: z.ZodArray<z.ZodString>;
        doneAt: z.ZodISODateTime;
    }, z.core.$strip>>>;
    day: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
        venue: "venue";
        buyerPhone: "buyerPhone";
        playerPhone: "playerPhone";
    }>, z.ZodNullable<z.ZodString>>>;
    buyer: z.ZodObject<{
        name: z.ZodString;
        isDeleted: z.ZodBoolean;
        rating: z.ZodNullable<z.ZodObject<{
            average: z.ZodNumber;
            count: z.ZodInt;
        }, z.core.$strip>>;
        contact: z.ZodNullable<z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
            phone: z.ZodNullable<z.ZodString>;
            companyNumber: z.ZodNullable<z.ZodString>;
            vatNumber: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>>;
        background: z.ZodOptional<z.ZodObject<{
            contactName: z.ZodString;
            website: z.ZodNullable<z.ZodString>;
            companyNumber: z.ZodNullable<z.ZodString>;
            joinedAt: z.ZodISODateTime;
            completedBookings: z.ZodInt;
        }, z.core.$strip>>;
    }, z.core.$strip>;
    player: z.ZodObject<{
        name: z.ZodString;
        isDeleted: z.ZodBoolean;
        rating: z.ZodNullable<z.ZodObject<{
            average: z.ZodNumber;
            count: z.ZodInt;
        }, z.core.$strip>>;
        contact: z.ZodNullable<z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
            phone: z.ZodNullable<z.ZodString>;
            companyNumber: z.ZodNullable<z.ZodString>;
            vatNumber: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>>;
        handle: z.ZodNullable<z.ZodString>;
        sport: z.ZodNullable<z.ZodString>;
        town: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    club: z.ZodNullable<z.ZodObject<{
        name: z.ZodString;
        option: z.ZodLiteral<2 | 3 | 1>;
    }, z.core.$strip>>;
    rates: z.ZodOptional<z.ZodObject<{
        vatPercent: z.ZodInt;
        siteFeePercent: z.ZodInt;
        isPaidByCard: z.ZodBoolean;
    }, z.core.$strip>>;
    lacksPaymentDetails: z.ZodOptional<z.ZodBoolean>;
    payment: z.ZodNullable<z.ZodObject<{
        instructions: z.ZodNullable<z.ZodString>;
        isReceived: z.ZodBoolean;
        saidPaidAt: z.ZodOptional<z.ZodNullable<z.ZodISODateTime>>;
    }, z.core.$strip>>;
    reviews: z.ZodArray<z.ZodObject<{
        rating: z.ZodInt;
        text: z.ZodNullable<z.ZodString>;
        createdAt: z.ZodISODateTime;
        by: z.ZodEnum<{
            buyer: "buyer";
            player: "player";
        }>;
    }, z.core.$strip>>;
    events: z.ZodArray<z.ZodObject<{
        id: z.ZodInt;
        kind: z.ZodEnum<{
            message: "message";
            paid: "paid";
            accept: "accept";
            counter: "counter";
            decline: "decline";
            withdraw: "withdraw";
            expire: "expire";
            close: "close";
            acceptChange: "acceptChange";
            dropChange: "dropChange";
            proposeChange: "proposeChange";
            complete: "complete";
            dispute: "dispute";
            cancel: "cancel";
            settleCompleted: "settleCompleted";
            settleCancelled: "settleCancelled";
            send: "send";
            review: "review";
        }>;
        detail: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
            offer: "offer";
            request: "request";
            deliver: "deliver";
            undeliver: "undeliver";
            dayDetails: "dayDetails";
            sayPaid: "sayPaid";
            notPaid: "notPaid";
        }>>>;
        by: z.ZodEnum<{
            buyer: "buyer";
            player: "player";
            host: "host";
            site: "site";
        }>;
        text: z.ZodNullable<z.ZodString>;
        terms: z.ZodNullable<z.ZodObject<{
            cancellation: z.ZodOptional<z.ZodObject<{
                freeDays: z.ZodInt;
                lateFeePercent: z.ZodInt;
            }, z.core.$strip>>;
            deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
                what: z.ZodString;
                quantity: z.ZodInt;
                dueDate: z.ZodOptional<z.ZodISODate>;
            }, z.core.$strip>>>;
            usage: z.ZodOptional<z.ZodObject<{
                scope: z.ZodEnum<{
                    own: "own";
                    paid: "paid";
                }>;
                months: z.ZodInt;
            }, z.core.$strip>>;
            startsAt: z.ZodISODateTime;
            endsAt: z.ZodISODateTime;
            place: z.ZodString;
            feePence: z.ZodInt;
            travelPence: z.ZodInt;
            vatPercent: z.ZodOptional<z.ZodInt>;
        }, z.core.$strip>>;
        createdAt: z.ZodISODateTime;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare const ticked: (message?: string) => z.ZodBoolean;

declare const tidyEmail: (typed: string) => string;

declare const tidyHandle: (typed: string) => string;

declare const tidyVatNumber: (typed: string) => string;

declare const TIME_ZONE = "Europe/London";

declare function toE164(typed: string, defaultCountry?: CountryCode): string | undefined;

declare const toggle: (label: string, hint?: string) => SettingField;

declare const TOKEN_REFRESH_LEAD_MS: number;

declare interface TokenClaims extends UserClaims {
    sid: string;
    iat: number;
    exp: number;
}

declare type Tone = 'none' | 'info' | 'warning' | 'danger' | 'success';

declare const TOO_YOUNG = "You must be at least 18 years old";

declare function toWebAddress(typed: string): string | null;

declare function TownField({ name, ...notes }: Bound<FieldProps>): JSX.Element;

declare function TownInput(props: TownInputProps): JSX.Element;

declare interface TownInputProps extends Omit<InputProps, 'value' | 'onChange'> {
    value: string;
    onChange: (text: string) => void;
    onPick?: (town: string) => void;
    withAreas?: boolean;
}

declare const trackerId: (pattern: RegExp, example: string) => (label: string, hint?: string) => SettingField;

declare interface Transition {
    from: Status[];
    to: Status;
    by: readonly Actor[];
    needs?: 'turn' | 'offer';
    when?: 'beforeStart' | 'afterStart' | 'afterEnd';
    terms?: 'offers' | 'accepts';
    needsReason?: true;
}

declare const TRANSITIONS: Record<Action, Transition>;

declare const trialExtension: z.ZodObject<{
    days: z.ZodInt;
}, z.core.$strip>;

declare const twoStepCalls: any;

declare const twoStepCode: z.ZodString;

declare const twoStepSettings = "/account/two-step";

declare const typedAmount: (rules: NumberRules) => z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;

declare const typedPounds: (rules: NumberRules) => z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;

declare const typedText: (maxLength: number, name: string) => z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;

export declare namespace ui {
    export {
        Alert,
        AlertArea,
        errorAlert,
        AlertMessage,
        Tone,
        Avatar,
        Badge,
        Button,
        ButtonLink,
        IconButton,
        TextButton,
        ButtonProps,
        Card,
        Checkbox,
        Switch,
        CheckboxProps,
        ChoiceCard,
        ConfirmLeaving,
        withoutSent,
        Input_2 as Input,
        Range_2 as Range,
        Select,
        Textarea,
        InputProps,
        CopyButton,
        Dialog,
        DownloadButton,
        EmptyState,
        Field_2 as Field,
        Fieldset,
        useFieldControl,
        FieldProps,
        Cluster,
        Grid,
        Stack,
        Loading,
        Modal,
        DialogResult,
        Page,
        Pagination,
        OlderPages,
        useBefore,
        useListParams,
        QueryState,
        RadioCards,
        RadioCardsProps,
        SearchInput,
        Spinner,
        Stat,
        StepIndicator,
        Table,
        Column,
        Tabs,
        Text_2 as Text,
        VisuallyHidden,
        AthleteCard_2 as AthleteCard,
        Crest,
        SportArt,
        TownInput,
        CheckoutResult,
        BarChart,
        Rating,
        useBrowserValue
    }
}

declare type Under<Path extends string, Calls> = {
    [Name in keyof Calls as Name extends `${infer Method} ${infer Action}` ? `${Method} ${Path}/${Action}` : never]: Calls[Name];
};

declare type Unit = (typeof UNITS)[number];

declare const UNITS: readonly ["count", "pence", "percent", "minutes"];

declare function UnsavedEdits({ orWhen }: {
    orWhen?: boolean;
}): JSX.Element;

declare const unsubscribe: (key: string) => string;

declare function uploadPending(validationPresetId: MediaPreset, file: File, options?: Pick<CallOptions, 'onProgress' | 'signal'>): Promise<PendingFile>;

declare type Usage = z.output<typeof usage>;

declare const usage: z.ZodObject<{
    scope: z.ZodEnum<{
        own: "own";
        paid: "paid";
    }>;
    months: z.ZodInt;
}, z.core.$strip>;

declare const USAGE_NAMES: {
    readonly none: "None";
    readonly own: "The buyer's own channels";
    readonly paid: "Paid adverts and the buyer's own channels";
};

declare function useAction<Name extends CallName>(name: Name, { invalidates, onSuccess, onError }?: ActionOptions<Name>): UseMutationResult<CallOutput<Name>, Error, CallInput<Name>>;

declare function useBefore(): number | undefined;

declare function useBrowserValue<Value extends string | number | boolean | null | undefined>(read: () => Value, onServer: Value): Value;

declare function useCall<Name extends CallName>(name: Name, ...[input, options]: CallArguments<Name, QueryOptions<Name>>): UseQueryResult<CallOutput<Name>>;

declare function useField<Value = string>(name: string): {
    name: string;
    ref: RefCallBack;
    value: Value | null | undefined;
    onBlur: Noop;
    onChange: (value: Value) => void;
    error: string | undefined;
};

declare const useFieldControl: () => Partial<{
    'aria-describedby': string | undefined;
    'aria-invalid': boolean | undefined;
} & {
    id: string;
}>;

declare const useFlag: (name: string) => boolean;

declare const useFlags: UseBoundStore<StoreApi<Flags>>;

declare function useGoogleSignIn<Draft = void, Result = unknown>(finish: (authCodeResponse: AuthCodeResponse, draft: Draft) => Promise<Result>): {
    isOffered: boolean;
    start: UseMutateFunction<void, Error, Draft, unknown>;
    draft: Draft | undefined;
    isPending: boolean;
    error: Error | null;
    result: Result | undefined;
};

declare function useGuardedMutation<Data, Input = void>(options: UseMutationOptions<Data, Error, Input>): UseMutationResult<Data, Error, Input>;

declare function useListParams(pageParam?: string): {
    filters: {
        [x: string]: string | undefined;
    };
    setFilters: (changes: Filters, options?: {
        replace?: boolean;
    }) => void;
    linkWith: (changes: Filters) => string;
    page: number;
    setPage: (next: number) => void;
};

declare function usePageTitle(title: string | undefined): void;

declare interface User extends Omit<UserClaims, 'isHost'> {
    fullName: string;
    userRole: UserRole;
    isHost: boolean;
}

declare const user: z.ZodObject<{
    avatarUrl: z.ZodNullable<z.ZodString>;
    avatarType: z.ZodEnum<{
        readonly Initials: "Initials";
        readonly Gravatar: "Gravatar";
        readonly Stored: "Stored";
        readonly Url: "Url";
    }>;
    avatarColor: z.ZodString;
    avatarBGColor: z.ZodString;
    id: z.ZodInt;
    guid: z.ZodGUID;
    firstName: z.ZodString;
    lastName: z.ZodString;
    fullName: z.ZodString;
    handle: z.ZodNullable<z.ZodString>;
    email: z.ZodString;
    accountStatus: z.ZodString;
    tenantUsers: z.ZodArray<z.ZodObject<{
        tenantId: z.ZodInt;
        userRole: z.ZodEnum<{
            readonly User: 0;
            readonly Administrator: 1;
        }>;
        loginEnabled: z.ZodBoolean;
        owner: z.ZodBoolean;
        lastLoginDate: z.ZodNullable<z.ZodISODateTime>;
    }, z.core.$strip>>;
    emailConfirmed: z.ZodBoolean;
    phone: z.ZodNullable<z.ZodString>;
    dateOfBirth: z.ZodNullable<z.ZodISODate>;
    privacyPolicyAgreedDate: z.ZodNullable<z.ZodISODateTime>;
    privacyPolicyVersion: z.ZodInt;
    consentToHelpEmails: z.ZodBoolean;
    consentToMarketingEmails: z.ZodBoolean;
    annotationColor: z.ZodNullable<z.ZodString>;
    userLoginProviders: z.ZodArray<z.ZodEnum<{
        readonly Email: "Email";
        readonly Google: "Google";
    }>>;
    hasPassword: z.ZodBoolean;
}, z.core.$strip>;

declare const USER_ID = "$userId";

declare const USER_ROLE_LABELS: Record<UserRole, string>;

declare const useRateLimitWaits: UseBoundStore<StoreApi<    {
waits: RateLimitWait[];
}>>;

declare const userCalls: any;

declare interface UserClaims {
    id: number;
    guid: string;
    email: string;
    emailConfirmed: boolean;
    accountStatus: string;
    firstName: string;
    lastName: string;
    handle: string | null;
    avatarUrl: string | null;
    avatarType: AvatarType;
    avatarColor: string;
    avatarBGColor: string;
    currentLoginProvider: LoginProvider;
    userLoginProviders: LoginProvider[];
    isHost: 'true' | 'false';
    currentTenant: TenantMembership;
    tenants: TenantMembership[];
    needsTwoStep?: true;
    impersonatedUntil?: number;
}

declare const UserRole: {
    readonly User: 0;
    readonly Administrator: 1;
};

declare type UserRole = ValueOf<typeof UserRole>;

declare const userRole: z.ZodEnum<{
    readonly User: 0;
    readonly Administrator: 1;
}>;

declare const users = "/users";

declare const useSessionStore: UseBoundStore<StoreApi<    {
session: Session | null;
}>>;

declare function useSignedInUser(): User;

declare const useSite: UseBoundStore<StoreApi<Site>>;

declare function useSquadSheet(): {
    text: string;
    rows: any;
    ready: any;
    edit: (next: string) => void;
    group: string;
    setGroup: Dispatch<SetStateAction<string>>;
    isPaidFor: boolean | undefined;
    setPaidFor: Dispatch<SetStateAction<boolean | undefined>>;
    isUnsent: boolean;
    isChecking: boolean;
    isSending: boolean;
    invited: any;
    waiting: any;
    failure: AlertMessage | undefined;
    check: (next: string) => void;
    send: (onSuccess?: () => void) => void;
};

declare function useTenantStatus(): TenantStatus | undefined;

declare const useTitleOverride: UseBoundStore<StoreApi<    {
title?: string;
}>>;

declare function useUser(): User | null;

declare function useZodForm<Input extends FieldValues, Output>(schema: z.ZodType<Output, Input>, defaultValues: NoInfer<DefaultValues<Input>>): UseFormReturn<Input, unknown, Output>;

declare type ValidationPreset = z.output<typeof validationPreset>;

declare const validationPreset: z.ZodObject<{
    id: z.ZodEnum<{
        readonly Avatar: "avatar";
        readonly Logo: "logo";
        readonly PostImage: "post-image";
        readonly PostVideo: "post-video";
    }>;
    allowedFileTypes: z.ZodObject<{
        extensions: z.ZodArray<z.ZodString>;
        mimeTypes: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    maxFileSize: z.ZodInt;
    resolution: z.ZodNullable<z.ZodObject<{
        minWidth: z.ZodInt;
        minHeight: z.ZodInt;
        maxWidth: z.ZodInt;
        maxHeight: z.ZodInt;
    }, z.core.$strip>>;
    aspectRatio: z.ZodNullable<z.ZodObject<{
        targetRatio: z.ZodNumber;
    }, z.core.$strip>>;
}, z.core.$strip>;

declare type ValueOf<Enumeration> = Enumeration[keyof Enumeration];

declare const vatNumber: (label: string, hint?: string) => SettingField;

declare const vatOn: (pence: number, vatPercent: number) => number;

declare const verificationCode: z.ZodString;

declare const versionsIn: (preview?: Preview) => AppVersion[];

declare const visibleText: (typed: string) => string;

declare const visibleWords: (typed: string) => string;

declare const visitorDetails: {
    email: z.ZodString;
    firstName: z.ZodString;
    lastName: z.ZodString;
    companyName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    isAdult: z.ZodBoolean;
};

declare const visitorEnquiryForm: z.ZodObject<{
    cancellation: z.ZodOptional<z.ZodObject<{
        freeDays: z.ZodInt;
        lateFeePercent: z.ZodInt;
    }, z.core.$strip>>;
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        dueDate: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodLiteral<"">, z.ZodISODate]>>>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodDiscriminatedUnion<[z.ZodObject<{
        scope: z.ZodLiteral<"none">;
    }, z.core.$strip>, z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    }, z.core.$strip>], "scope">>;
    date: z.ZodISODate;
    time: z.ZodISOTime;
    hours: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    place: z.ZodString;
    fee: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    travel: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    key: z.ZodString;
    players: z.ZodArray<z.ZodString>;
    wanted: z.ZodDefault<z.ZodInt>;
    topicId: z.ZodInt32;
    brief: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodString>;
    email: z.ZodString;
    firstName: z.ZodString;
    lastName: z.ZodString;
    companyName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    isAdult: z.ZodBoolean;
}, z.core.$strip>;

declare const visitorRequestForm: z.ZodObject<{
    audience: z.ZodEnum<{
        club: "club";
        players: "players";
        open: "open";
    }>;
    players: z.ZodDefault<z.ZodArray<z.ZodString>>;
    club: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodNullable<z.ZodGUID>>;
    firstDay: z.ZodISODate;
    lastDay: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodNullable<z.ZodISODate>>;
    weekdays: z.ZodDefault<z.ZodArray<z.ZodInt>>;
    time: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodNullable<z.ZodISOTime>>;
    hours: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    sport: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>;
    career: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<"current" | "former" | null, string | null>>;
    category: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodTransform<"mens" | "womens" | null, string | null>>;
    budget: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
    deliverables: z.ZodOptional<z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        quantity: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>;
        dueDate: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodLiteral<"">, z.ZodISODate]>>>;
    }, z.core.$strip>>>;
    usage: z.ZodOptional<z.ZodDiscriminatedUnion<[z.ZodObject<{
        scope: z.ZodLiteral<"none">;
    }, z.core.$strip>, z.ZodObject<{
        scope: z.ZodEnum<{
            own: "own";
            paid: "paid";
        }>;
        months: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>, z.ZodTransform<number | null, string | number | null | undefined>>, z.ZodNumber>;
    }, z.core.$strip>], "scope">>;
    place: z.ZodString;
    topicId: z.ZodInt32;
    key: z.ZodString;
    wanted: z.ZodDefault<z.ZodInt>;
    brief: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodTransform<string | null, string | null | undefined>>, z.ZodString>;
    email: z.ZodString;
    firstName: z.ZodString;
    lastName: z.ZodString;
    companyName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    termsAccepted: z.ZodBoolean;
    privacyPolicyAccepted: z.ZodBoolean;
    consentToHelpEmails: z.ZodDefault<z.ZodBoolean>;
    consentToMarketingEmails: z.ZodDefault<z.ZodBoolean>;
    isAdult: z.ZodBoolean;
}, z.core.$strip>;

declare function VisuallyHidden({ as: Tag, ...rest }: VisuallyHiddenProps): JSX.Element;

declare interface VisuallyHiddenProps extends HTMLAttributes<HTMLElement> {
    as?: 'span' | 'div' | 'h1' | 'h2' | 'caption' | 'legend';
}

declare type Vital = keyof typeof GOOD_VITALS;

declare const VITALS: Vital[];

declare const WEEKDAYS: readonly ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

declare const whole: (min: number, max: number) => (label: string, hint?: string) => SettingField;

declare function withoutSent(typed: string, sent: string): string;

declare type Wording = z.output<typeof wording>;

declare const wording: z.ZodObject<{
    subject: z.ZodString;
    heading: z.ZodString;
    body: z.ZodString;
    button: z.ZodString;
    footnote: z.ZodString;
}, z.core.$strip>;

declare const WORDING_LABELS: Record<keyof Wording, string>;

declare const year: z.ZodInt;

export { }
