CREATE TABLE "audit_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "audit_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"at" timestamp (3) with time zone NOT NULL,
	"action" text NOT NULL,
	"actor_id" integer,
	"subject_id" integer,
	"tenant_id" integer,
	"ip_address" text,
	"details" jsonb,
	"impersonator_id" integer GENERATED ALWAYS AS ((details ->> 'impersonatorId')::integer) STORED
);
--> statement-breakpoint
CREATE TABLE "email_codes" (
	"email" text NOT NULL,
	"browser_hash" text NOT NULL,
	"code_hash" text NOT NULL,
	"tries" integer NOT NULL,
	"verified" boolean NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "email_codes_email_browser_hash_pk" PRIMARY KEY("email","browser_hash")
);
--> statement-breakpoint
CREATE TABLE "link_keys" (
	"hash" text PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"user_id" integer NOT NULL,
	"email" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "refresh_tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"session_id" uuid NOT NULL,
	"generation" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" integer NOT NULL,
	"tenant_id" integer NOT NULL,
	"login_provider" text NOT NULL,
	"generation" integer DEFAULT 0 NOT NULL,
	"device" text NOT NULL,
	"ip_address" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"refreshed_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"impersonator_id" integer,
	"host_session_id" uuid,
	CONSTRAINT "sessions_hostSessionId_unique" UNIQUE("host_session_id")
);
--> statement-breakpoint
CREATE TABLE "authenticators" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"sealed_secret" text NOT NULL,
	"enabled_at" timestamp (3) with time zone,
	"last_step" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "recovery_codes" (
	"user_id" integer NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "recovery_codes_user_id_hash_pk" PRIMARY KEY("user_id","hash")
);
--> statement-breakpoint
CREATE TABLE "billing_accounts" (
	"tenant_id" integer PRIMARY KEY NOT NULL,
	"subscription_id" text,
	"seats" integer,
	"seat_pence" integer,
	"next_option" smallint DEFAULT 2 NOT NULL,
	"readings_started" integer DEFAULT 0 NOT NULL,
	"reading_applied" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "billing_notices" (
	"tenant_id" integer NOT NULL,
	"kind" text NOT NULL,
	"deadline" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "billing_notices_tenant_id_kind_deadline_pk" PRIMARY KEY("tenant_id","kind","deadline")
);
--> statement-breakpoint
CREATE TABLE "closed_customers" (
	"id" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "booking_types" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "booking_types_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"order" integer NOT NULL,
	"enabled" boolean DEFAULT true NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"is_remote" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "blocked_periods" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "blocked_periods_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"tenant_id" integer NOT NULL,
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	CONSTRAINT "blocked_periods_tenantId_firstDay_lastDay_unique" UNIQUE("tenant_id","first_day","last_day")
);
--> statement-breakpoint
CREATE TABLE "booking_settings" (
	"tenant_id" integer PRIMARY KEY NOT NULL,
	"notice_days" smallint NOT NULL,
	"payment_instructions" text
);
--> statement-breakpoint
CREATE TABLE "briefs" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "briefs_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"buyer_id" integer,
	"sender_id" integer,
	"key" text NOT NULL,
	"wanted" smallint NOT NULL,
	CONSTRAINT "briefs_buyerId_key_unique" UNIQUE("buyer_id","key")
);
--> statement-breakpoint
CREATE TABLE "calendar_feeds" (
	"tenant_id" integer PRIMARY KEY NOT NULL,
	"key" text NOT NULL,
	CONSTRAINT "calendar_feeds_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "enquiries" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "enquiries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"guid" uuid DEFAULT gen_random_uuid() NOT NULL,
	"brief_id" integer NOT NULL,
	"buyer_id" integer,
	"player_id" integer,
	"topic_id" integer,
	"topic" text NOT NULL,
	"status" text NOT NULL,
	"turn" text,
	"version" integer DEFAULT 1 NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL,
	"place" text NOT NULL,
	"fee_pence" integer NOT NULL,
	"travel_pence" integer NOT NULL,
	"proposal" jsonb,
	"club_id" integer,
	"club_option" smallint,
	"due_at" timestamp (3) with time zone,
	"remind_at" timestamp (3) with time zone,
	"buyer_unread" integer DEFAULT 0 NOT NULL,
	"player_unread" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "enquiries_guid_unique" UNIQUE("guid")
);
--> statement-breakpoint
CREATE TABLE "enquiry_events" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "enquiry_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"enquiry_id" integer NOT NULL,
	"kind" text NOT NULL,
	"by" text NOT NULL,
	"author_id" integer,
	"text" text,
	"terms" jsonb,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger_entries" (
	"enquiry_id" integer NOT NULL,
	"kind" text NOT NULL,
	"pence" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "ledger_entries_enquiry_id_kind_pk" PRIMARY KEY("enquiry_id","kind")
);
--> statement-breakpoint
CREATE TABLE "reviews" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reviews_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"enquiry_id" integer NOT NULL,
	"by" text NOT NULL,
	"author_id" integer,
	"subject_id" integer NOT NULL,
	"rating" smallint NOT NULL,
	"is_removed" boolean DEFAULT false NOT NULL,
	"text" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "reviews_enquiryId_by_unique" UNIQUE("enquiry_id","by")
);
--> statement-breakpoint
CREATE TABLE "club_profiles" (
	"tenant_id" integer PRIMARY KEY NOT NULL,
	"sport" text NOT NULL,
	"town" text NOT NULL,
	"location" "point" NOT NULL,
	"story" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "squad_links" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "squad_links_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"club_id" integer NOT NULL,
	"player_id" integer,
	"status" text NOT NULL,
	"option" smallint,
	"first_name" text,
	"last_name" text,
	"email" text,
	"key_hash" text,
	"expires_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "squad_links_one_club" UNIQUE("player_id"),
	CONSTRAINT "squad_links_keyHash_unique" UNIQUE("key_hash"),
	CONSTRAINT "squad_links_clubId_email_unique" UNIQUE("club_id","email")
);
--> statement-breakpoint
CREATE TABLE "invitation_links" (
	"key_hash" text PRIMARY KEY NOT NULL,
	"invitation_id" integer NOT NULL,
	"sent_to" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "invitations_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"guid" uuid DEFAULT gen_random_uuid() NOT NULL,
	"tenant_id" integer NOT NULL,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"email" text NOT NULL,
	"message" text,
	"user_role" smallint NOT NULL,
	"can_change_email_address" boolean NOT NULL,
	"invited_by_id" integer,
	"key_hash" text NOT NULL,
	"expiry_date" timestamp (3) with time zone NOT NULL,
	"status" text NOT NULL,
	"response_message" text,
	"accepted_email_address" text,
	"accepted_by_id" integer,
	CONSTRAINT "invitations_guid_unique" UNIQUE("guid"),
	CONSTRAINT "invitations_keyHash_unique" UNIQUE("key_hash")
);
--> statement-breakpoint
CREATE TABLE "waiting_members" (
	"invitation_id" integer PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"password_hash" text,
	"form" jsonb NOT NULL,
	"key_hash" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "waiting_members_keyHash_unique" UNIQUE("key_hash")
);
--> statement-breakpoint
CREATE TABLE "mail_deliveries" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "mail_deliveries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"job_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"template_id" text NOT NULL,
	"recipient" text,
	"subject" text,
	"status" text NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"error" text,
	"letter" jsonb,
	"queued_at" timestamp (3) with time zone NOT NULL,
	"sent_at" timestamp (3) with time zone,
	CONSTRAINT "mail_deliveries_jobId_unique" UNIQUE("job_id")
);
--> statement-breakpoint
CREATE TABLE "mail_wordings" (
	"template_id" text PRIMARY KEY NOT NULL,
	"wording" jsonb,
	"edited_at" timestamp (3) with time zone,
	"revision" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "files" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"preset" text NOT NULL,
	"content_type" text NOT NULL,
	"size" integer NOT NULL,
	"width" integer,
	"height" integer,
	"original_name" text NOT NULL,
	"uploaded_by" integer,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "complaints" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "complaints_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"profile_id" integer,
	"post_id" integer,
	"comment_id" integer,
	"review_id" integer,
	"target_id" integer GENERATED ALWAYS AS (coalesce(profile_id, post_id, comment_id, review_id)) STORED NOT NULL,
	"reporter_id" integer,
	"reason" text NOT NULL,
	"details" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "moderation_digest" (
	"is_only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "postcode_districts" (
	"code" text PRIMARY KEY NOT NULL,
	"location" "point" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "post_comments" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "post_comments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"post_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "post_hashtags" (
	"hashtag" text NOT NULL,
	"post_id" integer NOT NULL,
	CONSTRAINT "post_hashtags_hashtag_post_id_pk" PRIMARY KEY("hashtag","post_id")
);
--> statement-breakpoint
CREATE TABLE "post_reactions" (
	"post_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"reaction" text NOT NULL,
	CONSTRAINT "post_reactions_post_id_user_id_pk" PRIMARY KEY("post_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "posts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "posts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"tenant_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"text" text NOT NULL,
	"link" text,
	"media" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"is_fictional" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rate_limit_windows" (
	"key" text PRIMARY KEY NOT NULL,
	"calls" integer NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "countries" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "countries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"order" integer NOT NULL,
	"enabled" boolean DEFAULT true NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"code" text NOT NULL,
	"phone_code" text NOT NULL,
	CONSTRAINT "countries_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "currencies" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "currencies_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"order" integer NOT NULL,
	"enabled" boolean DEFAULT true NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"code" text NOT NULL,
	"symbol" text NOT NULL,
	CONSTRAINT "currencies_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "app_versions" (
	"app" text NOT NULL,
	"version" text NOT NULL,
	"manifest" jsonb NOT NULL,
	"sizes" jsonb NOT NULL,
	"folder" text NOT NULL,
	"published_by" text NOT NULL,
	"published_at" timestamp (3) with time zone NOT NULL,
	"last_served_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "app_versions_app_version_pk" PRIMARY KEY("app","version")
);
--> statement-breakpoint
CREATE TABLE "deploy_tokens" (
	"name" text PRIMARY KEY NOT NULL,
	"hash" text NOT NULL,
	"apps" text[] NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "deploy_tokens_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "release_reports" (
	"app" text NOT NULL,
	"version" text NOT NULL,
	"visitor" text NOT NULL,
	"network" text NOT NULL,
	"failed" boolean NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "release_reports_app_version_visitor_pk" PRIMARY KEY("app","version","visitor")
);
--> statement-breakpoint
CREATE TABLE "releases" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "releases_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"apps" jsonb NOT NULL,
	"withdrawn" text[] NOT NULL,
	"client_version" text NOT NULL,
	"undoes_to" integer,
	"action" text NOT NULL,
	"changes" jsonb NOT NULL,
	"actor" text NOT NULL,
	"reason" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "empty_searches" (
	"day" date NOT NULL,
	"place" text NOT NULL,
	"sport" text NOT NULL,
	"searches" integer NOT NULL,
	CONSTRAINT "empty_searches_day_place_sport_pk" PRIMARY KEY("day","place","sport")
);
--> statement-breakpoint
CREATE TABLE "subscription_terms" (
	"subscription_id" text PRIMARY KEY NOT NULL,
	"tenant_id" integer,
	"started_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "saved_settings" (
	"section" text PRIMARY KEY NOT NULL,
	"overrides" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "athlete_profiles" (
	"tenant_id" integer PRIMARY KEY NOT NULL,
	"sport" text,
	"career" text DEFAULT 'current' NOT NULL,
	"team" text,
	"squad_number" smallint,
	"story" text,
	"interests" text[] DEFAULT '{}' NOT NULL,
	"social_links" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"social_following" integer,
	"town" text,
	"nation" text,
	"location" "point",
	"travel_miles" smallint,
	"is_paused" boolean DEFAULT false NOT NULL,
	"is_hidden" boolean DEFAULT false NOT NULL,
	"is_verified" boolean DEFAULT false NOT NULL,
	"verified_name" text,
	"is_fictional" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "athlete_rates" (
	"tenant_id" integer NOT NULL,
	"topic_id" integer NOT NULL,
	"hourly_pence" integer NOT NULL,
	"minimum_pence" integer NOT NULL,
	CONSTRAINT "athlete_rates_tenant_id_topic_id_pk" PRIMARY KEY("tenant_id","topic_id")
);
--> statement-breakpoint
CREATE TABLE "follows" (
	"user_id" integer NOT NULL,
	"tenant_id" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "follows_user_id_tenant_id_pk" PRIMARY KEY("user_id","tenant_id")
);
--> statement-breakpoint
CREATE TABLE "interests" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "interests_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"order" integer NOT NULL,
	"enabled" boolean DEFAULT true NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"slug" text NOT NULL,
	CONSTRAINT "interests_slug_unique" UNIQUE("slug")
);
--> statement-breakpoint
CREATE TABLE "talent_words" (
	"word" text PRIMARY KEY NOT NULL,
	"skeletons" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "talent_listings" (
	"tenant_id" integer PRIMARY KEY NOT NULL,
	"sport" text NOT NULL,
	"career" text NOT NULL,
	"interests" text[] NOT NULL,
	"topic_ids" integer[] NOT NULL,
	"words" text[] NOT NULL,
	"location" "point" NOT NULL,
	"travel_miles" smallint NOT NULL,
	"following" integer NOT NULL,
	"rank" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "profile_views" (
	"tenant_id" integer NOT NULL,
	"day" date NOT NULL,
	"views" integer NOT NULL,
	CONSTRAINT "profile_views_tenant_id_day_pk" PRIMARY KEY("tenant_id","day")
);
--> statement-breakpoint
CREATE TABLE "sports" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "sports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"order" integer NOT NULL,
	"enabled" boolean DEFAULT true NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"slug" text NOT NULL,
	"family" text DEFAULT '' NOT NULL,
	"keywords" text NOT NULL,
	CONSTRAINT "sports_slug_unique" UNIQUE("slug")
);
--> statement-breakpoint
CREATE TABLE "tenants" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "tenants_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"guid" uuid DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"tenant_account_type" smallint NOT NULL,
	"email" text,
	"contact_name" text,
	"contact_phone" text,
	"company_number" text,
	"vat_number" text,
	"website" text,
	"logo_id" uuid,
	"enabled" boolean DEFAULT true NOT NULL,
	"sending_emails_enabled" boolean DEFAULT true NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"is_onboarding" boolean DEFAULT false NOT NULL,
	"needs_club_setup" boolean DEFAULT false NOT NULL,
	"partnership_option" smallint DEFAULT 3 NOT NULL,
	"is_trialing" boolean DEFAULT false NOT NULL,
	"trial_end_date" timestamp (3) with time zone,
	"subscription_status" text,
	"cancel_at_period_end" boolean DEFAULT false NOT NULL,
	"current_period_end_date" timestamp (3) with time zone,
	"grace_end_date" timestamp (3) with time zone,
	"payment_customer_id" text,
	"paid_by_club" boolean DEFAULT false NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"search_text" text GENERATED ALWAYS AS (lower(name || ' ' || coalesce(email, '') || ' ' || coalesce(contact_name, ''))) STORED,
	CONSTRAINT "tenants_guid_unique" UNIQUE("guid"),
	CONSTRAINT "tenants_paymentCustomerId_unique" UNIQUE("payment_customer_id")
);
--> statement-breakpoint
CREATE TABLE "memberships" (
	"user_id" integer NOT NULL,
	"tenant_id" integer NOT NULL,
	"user_role" smallint NOT NULL,
	"owner" boolean DEFAULT false NOT NULL,
	"login_enabled" boolean DEFAULT true NOT NULL,
	"last_login_date" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "memberships_user_id_tenant_id_pk" PRIMARY KEY("user_id","tenant_id")
);
--> statement-breakpoint
CREATE TABLE "user_booking_types" (
	"user_id" integer NOT NULL,
	"booking_type_id" integer NOT NULL,
	CONSTRAINT "user_booking_types_user_id_booking_type_id_pk" PRIMARY KEY("user_id","booking_type_id")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "users_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"guid" uuid DEFAULT gen_random_uuid() NOT NULL,
	"email" text NOT NULL,
	"email_confirmed" boolean NOT NULL,
	"account_status" text NOT NULL,
	"password_hash" text,
	"google_subject" text,
	"is_host" boolean DEFAULT false NOT NULL,
	"enabled" boolean DEFAULT true NOT NULL,
	"current_tenant_id" integer,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"handle" text,
	"phone" text,
	"date_of_birth" date,
	"avatar_file_id" uuid,
	"privacy_policy_agreed_date" timestamp (3) with time zone,
	"privacy_policy_version" integer NOT NULL,
	"consent_to_help_emails" boolean DEFAULT false NOT NULL,
	"consent_to_marketing_emails" boolean DEFAULT false NOT NULL,
	"annotation_color" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"last_login_date" timestamp (3) with time zone,
	"revision" integer DEFAULT 0 NOT NULL,
	"search_text" text GENERATED ALWAYS AS (lower(first_name || ' ' || last_name || ' ' || email || coalesce(' @' || handle, ''))) STORED,
	CONSTRAINT "users_guid_unique" UNIQUE("guid"),
	CONSTRAINT "users_email" UNIQUE("email"),
	CONSTRAINT "users_googleSubject_unique" UNIQUE("google_subject")
);
--> statement-breakpoint
ALTER TABLE "link_keys" ADD CONSTRAINT "link_keys_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refresh_tokens" ADD CONSTRAINT "refresh_tokens_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_impersonator_id_users_id_fk" FOREIGN KEY ("impersonator_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_host_session_id_sessions_id_fk" FOREIGN KEY ("host_session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "authenticators" ADD CONSTRAINT "authenticators_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recovery_codes" ADD CONSTRAINT "recovery_codes_user_id_authenticators_user_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."authenticators"("user_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "billing_accounts" ADD CONSTRAINT "billing_accounts_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "billing_notices" ADD CONSTRAINT "billing_notices_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocked_periods" ADD CONSTRAINT "blocked_periods_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "booking_settings" ADD CONSTRAINT "booking_settings_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "briefs" ADD CONSTRAINT "briefs_buyer_id_tenants_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."tenants"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "briefs" ADD CONSTRAINT "briefs_sender_id_users_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calendar_feeds" ADD CONSTRAINT "calendar_feeds_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enquiries" ADD CONSTRAINT "enquiries_brief_id_briefs_id_fk" FOREIGN KEY ("brief_id") REFERENCES "public"."briefs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enquiries" ADD CONSTRAINT "enquiries_buyer_id_tenants_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."tenants"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enquiries" ADD CONSTRAINT "enquiries_player_id_tenants_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."tenants"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enquiries" ADD CONSTRAINT "enquiries_topic_id_booking_types_id_fk" FOREIGN KEY ("topic_id") REFERENCES "public"."booking_types"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enquiries" ADD CONSTRAINT "enquiries_club_id_tenants_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."tenants"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enquiry_events" ADD CONSTRAINT "enquiry_events_enquiry_id_enquiries_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."enquiries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enquiry_events" ADD CONSTRAINT "enquiry_events_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_enquiry_id_enquiries_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."enquiries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_enquiry_id_enquiries_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."enquiries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_subject_id_tenants_id_fk" FOREIGN KEY ("subject_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_profiles" ADD CONSTRAINT "club_profiles_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "squad_links" ADD CONSTRAINT "squad_links_club_id_tenants_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "squad_links" ADD CONSTRAINT "squad_links_player_id_tenants_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitation_links" ADD CONSTRAINT "invitation_links_invitation_id_invitations_id_fk" FOREIGN KEY ("invitation_id") REFERENCES "public"."invitations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_invited_by_id_users_id_fk" FOREIGN KEY ("invited_by_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_accepted_by_id_users_id_fk" FOREIGN KEY ("accepted_by_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "waiting_members" ADD CONSTRAINT "waiting_members_invitation_id_invitations_id_fk" FOREIGN KEY ("invitation_id") REFERENCES "public"."invitations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_uploaded_by_users_id_fk" FOREIGN KEY ("uploaded_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "complaints" ADD CONSTRAINT "complaints_profile_id_tenants_id_fk" FOREIGN KEY ("profile_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "complaints" ADD CONSTRAINT "complaints_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "complaints" ADD CONSTRAINT "complaints_comment_id_post_comments_id_fk" FOREIGN KEY ("comment_id") REFERENCES "public"."post_comments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "complaints" ADD CONSTRAINT "complaints_review_id_reviews_id_fk" FOREIGN KEY ("review_id") REFERENCES "public"."reviews"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "complaints" ADD CONSTRAINT "complaints_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_comments" ADD CONSTRAINT "post_comments_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_comments" ADD CONSTRAINT "post_comments_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_hashtags" ADD CONSTRAINT "post_hashtags_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_reactions" ADD CONSTRAINT "post_reactions_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_reactions" ADD CONSTRAINT "post_reactions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscription_terms" ADD CONSTRAINT "subscription_terms_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "athlete_profiles" ADD CONSTRAINT "athlete_profiles_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "athlete_profiles" ADD CONSTRAINT "athlete_profiles_sport_sports_slug_fk" FOREIGN KEY ("sport") REFERENCES "public"."sports"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "athlete_rates" ADD CONSTRAINT "athlete_rates_tenant_id_athlete_profiles_tenant_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."athlete_profiles"("tenant_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "athlete_rates" ADD CONSTRAINT "athlete_rates_topic_id_booking_types_id_fk" FOREIGN KEY ("topic_id") REFERENCES "public"."booking_types"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follows" ADD CONSTRAINT "follows_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follows" ADD CONSTRAINT "follows_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "talent_listings" ADD CONSTRAINT "talent_listings_tenant_id_athlete_profiles_tenant_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."athlete_profiles"("tenant_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "profile_views" ADD CONSTRAINT "profile_views_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_booking_types" ADD CONSTRAINT "user_booking_types_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_booking_types" ADD CONSTRAINT "user_booking_types_booking_type_id_booking_types_id_fk" FOREIGN KEY ("booking_type_id") REFERENCES "public"."booking_types"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_current_tenant_id_tenants_id_fk" FOREIGN KEY ("current_tenant_id") REFERENCES "public"."tenants"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "audit_events_at_id_index" ON "audit_events" USING btree ("at","id");--> statement-breakpoint
CREATE INDEX "audit_events_action_at_index" ON "audit_events" USING btree ("action","at");--> statement-breakpoint
CREATE INDEX "audit_events_actor_id_index" ON "audit_events" USING btree ("actor_id");--> statement-breakpoint
CREATE INDEX "audit_events_subject_id_index" ON "audit_events" USING btree ("subject_id");--> statement-breakpoint
CREATE INDEX "audit_events_impersonator_id_index" ON "audit_events" USING btree ("impersonator_id");--> statement-breakpoint
CREATE INDEX "audit_events_tenant_id_index" ON "audit_events" USING btree ("tenant_id");--> statement-breakpoint
CREATE INDEX "audit_events_ip_address_index" ON "audit_events" USING btree ("ip_address");--> statement-breakpoint
CREATE INDEX "audit_events_details" ON "audit_events" USING gin (("details"::text) gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "link_keys_user_id_index" ON "link_keys" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "refresh_tokens_session_id_index" ON "refresh_tokens" USING btree ("session_id");--> statement-breakpoint
CREATE INDEX "refresh_tokens_created_at_index" ON "refresh_tokens" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_expires_at_index" ON "sessions" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "sessions_impersonator_id_index" ON "sessions" USING btree ("impersonator_id");--> statement-breakpoint
CREATE UNIQUE INDEX "booking_types_name" ON "booking_types" USING btree (lower("name"));--> statement-breakpoint
CREATE INDEX "briefs_sender_id_index" ON "briefs" USING btree ("sender_id");--> statement-breakpoint
CREATE INDEX "enquiries_brief_id_index" ON "enquiries" USING btree ("brief_id");--> statement-breakpoint
CREATE INDEX "enquiries_buyer_id_index" ON "enquiries" USING btree ("buyer_id");--> statement-breakpoint
CREATE INDEX "enquiries_player_id_index" ON "enquiries" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "enquiries_club_id_index" ON "enquiries" USING btree ("club_id");--> statement-breakpoint
CREATE INDEX "enquiries_created_at_index" ON "enquiries" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "enquiries_due_at_index" ON "enquiries" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "enquiries_remind_at_index" ON "enquiries" USING btree ("remind_at");--> statement-breakpoint
CREATE INDEX "enquiries_booked" ON "enquiries" USING btree ("ends_at") WHERE "enquiries"."status" = 'Booked';--> statement-breakpoint
CREATE INDEX "enquiries_disputed" ON "enquiries" USING btree ("updated_at") WHERE "enquiries"."status" = 'Disputed';--> statement-breakpoint
CREATE INDEX "enquiry_events_enquiry_id_index" ON "enquiry_events" USING btree ("enquiry_id");--> statement-breakpoint
CREATE INDEX "enquiry_events_author_id_index" ON "enquiry_events" USING btree ("author_id");--> statement-breakpoint
CREATE INDEX "reviews_subject_id_index" ON "reviews" USING btree ("subject_id");--> statement-breakpoint
CREATE INDEX "reviews_author_id_index" ON "reviews" USING btree ("author_id");--> statement-breakpoint
CREATE INDEX "squad_links_email_index" ON "squad_links" USING btree ("email");--> statement-breakpoint
CREATE INDEX "invitation_links_invitation_id_index" ON "invitation_links" USING btree ("invitation_id");--> statement-breakpoint
CREATE UNIQUE INDEX "invitations_unaccepted" ON "invitations" USING btree ("tenant_id","email") WHERE status <> 'Accepted';--> statement-breakpoint
CREATE INDEX "invitations_tenant_id_index" ON "invitations" USING btree ("tenant_id");--> statement-breakpoint
CREATE INDEX "invitations_email_index" ON "invitations" USING btree ("email");--> statement-breakpoint
CREATE INDEX "invitations_invited_by_id_index" ON "invitations" USING btree ("invited_by_id");--> statement-breakpoint
CREATE INDEX "invitations_accepted_by_id_index" ON "invitations" USING btree ("accepted_by_id");--> statement-breakpoint
CREATE INDEX "waiting_members_email_index" ON "waiting_members" USING btree ("email");--> statement-breakpoint
CREATE INDEX "mail_deliveries_recipient_index" ON "mail_deliveries" USING btree ("recipient");--> statement-breakpoint
CREATE INDEX "mail_deliveries_queued_at_index" ON "mail_deliveries" USING btree ("queued_at");--> statement-breakpoint
CREATE INDEX "mail_deliveries_status_queued_at_index" ON "mail_deliveries" USING btree ("status","queued_at");--> statement-breakpoint
CREATE INDEX "files_expires_at_index" ON "files" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "files_uploaded_by_index" ON "files" USING btree ("uploaded_by");--> statement-breakpoint
CREATE INDEX "complaints_kind_target_id_id_index" ON "complaints" USING btree ("kind","target_id","id");--> statement-breakpoint
CREATE INDEX "complaints_profile_id_index" ON "complaints" USING btree ("profile_id");--> statement-breakpoint
CREATE INDEX "complaints_post_id_index" ON "complaints" USING btree ("post_id");--> statement-breakpoint
CREATE INDEX "complaints_comment_id_index" ON "complaints" USING btree ("comment_id");--> statement-breakpoint
CREATE INDEX "complaints_review_id_index" ON "complaints" USING btree ("review_id");--> statement-breakpoint
CREATE INDEX "complaints_reporter_id_index" ON "complaints" USING btree ("reporter_id");--> statement-breakpoint
CREATE INDEX "post_comments_post_id_id_index" ON "post_comments" USING btree ("post_id","id");--> statement-breakpoint
CREATE INDEX "post_comments_user_id_index" ON "post_comments" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "post_hashtags_post_id_index" ON "post_hashtags" USING btree ("post_id");--> statement-breakpoint
CREATE INDEX "post_reactions_user_id_index" ON "post_reactions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "posts_tenant_id_id_index" ON "posts" USING btree ("tenant_id","id");--> statement-breakpoint
CREATE INDEX "posts_user_id_index" ON "posts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "release_reports_at_index" ON "release_reports" USING btree ("at");--> statement-breakpoint
CREATE INDEX "subscription_terms_tenant_id_index" ON "subscription_terms" USING btree ("tenant_id");--> statement-breakpoint
CREATE INDEX "athlete_rates_by_hourly" ON "athlete_rates" USING btree ("hourly_pence","tenant_id","topic_id","minimum_pence");--> statement-breakpoint
CREATE INDEX "athlete_rates_by_minimum" ON "athlete_rates" USING btree ("minimum_pence","tenant_id","topic_id","hourly_pence");--> statement-breakpoint
CREATE INDEX "athlete_rates_by_topic" ON "athlete_rates" USING btree ("topic_id","hourly_pence","tenant_id","minimum_pence");--> statement-breakpoint
CREATE INDEX "follows_tenant_id_index" ON "follows" USING btree ("tenant_id");--> statement-breakpoint
CREATE UNIQUE INDEX "interests_name" ON "interests" USING btree (lower("name"));--> statement-breakpoint
CREATE INDEX "talent_words_by_prefix" ON "talent_words" USING btree ("word" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "talent_words_skeletons_index" ON "talent_words" USING gin ("skeletons");--> statement-breakpoint
CREATE INDEX "talent_listings_rank_tenant_id_index" ON "talent_listings" USING btree ("rank","tenant_id");--> statement-breakpoint
CREATE INDEX "talent_listings_following_tenant_id_index" ON "talent_listings" USING btree ("following","tenant_id");--> statement-breakpoint
CREATE INDEX "talent_listings_sport_career_index" ON "talent_listings" USING btree ("sport","career");--> statement-breakpoint
CREATE INDEX "talent_listings_location_index" ON "talent_listings" USING gist ("location");--> statement-breakpoint
CREATE INDEX "talent_listings_words_index" ON "talent_listings" USING gin ("words");--> statement-breakpoint
CREATE INDEX "talent_listings_interests_index" ON "talent_listings" USING gin ("interests");--> statement-breakpoint
CREATE INDEX "talent_listings_topic_ids_index" ON "talent_listings" USING gin ("topic_ids");--> statement-breakpoint
CREATE UNIQUE INDEX "sports_name" ON "sports" USING btree (lower("name"));--> statement-breakpoint
CREATE INDEX "tenants_search" ON "tenants" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "tenants_name_asc" ON "tenants" USING btree (lower("name"),"id");--> statement-breakpoint
CREATE INDEX "tenants_name_desc" ON "tenants" USING btree (lower("name") desc nulls last,"id");--> statement-breakpoint
CREATE INDEX "tenants_created_asc" ON "tenants" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "tenants_created_desc" ON "tenants" USING btree ("created_at" desc nulls last,"id");--> statement-breakpoint
CREATE INDEX "memberships_tenant_id_index" ON "memberships" USING btree ("tenant_id");--> statement-breakpoint
CREATE UNIQUE INDEX "memberships_one_owner" ON "memberships" USING btree ("tenant_id") WHERE "memberships"."owner";--> statement-breakpoint
CREATE INDEX "user_booking_types_booking_type_id_index" ON "user_booking_types" USING btree ("booking_type_id");--> statement-breakpoint
CREATE UNIQUE INDEX "users_handle" ON "users" USING btree (lower("handle"));--> statement-breakpoint
CREATE INDEX "users_current_tenant_id_index" ON "users" USING btree ("current_tenant_id");--> statement-breakpoint
CREATE INDEX "users_hosts" ON "users" USING btree ("id") WHERE "users"."is_host";--> statement-breakpoint
CREATE INDEX "users_search" ON "users" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "users_name_asc" ON "users" USING btree (lower("first_name" || ' ' || "last_name"),"id");--> statement-breakpoint
CREATE INDEX "users_name_desc" ON "users" USING btree (lower("first_name" || ' ' || "last_name") desc nulls last,"id");--> statement-breakpoint
CREATE INDEX "users_email_asc" ON "users" USING btree ("email","id");--> statement-breakpoint
CREATE INDEX "users_email_desc" ON "users" USING btree ("email" desc nulls last,"id");--> statement-breakpoint
CREATE INDEX "users_created_asc" ON "users" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "users_created_desc" ON "users" USING btree ("created_at" desc nulls last,"id");--> statement-breakpoint
CREATE INDEX "users_last_login_asc" ON "users" USING btree ("last_login_date","id");--> statement-breakpoint
CREATE INDEX "users_last_login_desc" ON "users" USING btree ("last_login_date" desc nulls last,"id");