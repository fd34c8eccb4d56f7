CREATE TABLE "page_changes" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "page_changes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "app_versions" ADD COLUMN "has_server_bundle" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "deploy_tokens" ADD COLUMN "server_code" boolean DEFAULT false NOT NULL;